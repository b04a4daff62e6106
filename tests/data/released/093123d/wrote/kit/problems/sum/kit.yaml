# Written by judge pack. The next one replaces the files that are listed here.
# Marks also depend on hidden tests, which this kit does not hold.
schema: 1
hidden_tests: 2
hidden_points: 30
time_limit: 1000ms
files:
  - "checker/near.py"
  - "problem.yaml"
  - "statement.md"
  - "tests/memory.ans"
  - "tests/memory.in"
  - "tests/near.ans"
  - "tests/near.in"
  - "tests/sample.ans"
  - "tests/sample.in"
  - "tests/zero.ans"
  - "tests/zero.in"
