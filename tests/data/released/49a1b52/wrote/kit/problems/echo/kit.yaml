# Written by judge pack. The next one replaces the files that are listed here.
# Marks also depend on hidden tests, which this kit does not hold.
schema: 1
hidden_tests: 1
hidden_points: 20
time_limit: 1000ms
files:
  - "checker/share.py"
  - "problem.yaml"
  - "provided/all/words.txt"
  - "provided/python/echo_names.py"
  - "statement.md"
  - "tests/bare.ans"
  - "tests/bare.in"
  - "tests/case.ans"
  - "tests/case.in"
  - "tests/float.ans"
  - "tests/float.in"
  - "tests/lines.ans"
  - "tests/lines.in"
  - "tests/near.ans"
  - "tests/near.in"
  - "tests/noted/01.ans"
  - "tests/noted/01.files/note.txt"
  - "tests/noted/01.in"
  - "tests/tokens.ans"
  - "tests/tokens.in"
