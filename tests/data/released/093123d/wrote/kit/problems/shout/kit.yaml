# Written by judge pack. The next one replaces the files that are listed here.
schema: 1
hidden_tests: 0
hidden_points: 0
time_limit: 1000ms
files:
  - "problem.yaml"
  - "tests/absent.ans"
  - "tests/absent.err"
  - "tests/poem.ans"
  - "tests/poem.expected/1/loud.txt"
  - "tests/poem.files/poem.txt"
