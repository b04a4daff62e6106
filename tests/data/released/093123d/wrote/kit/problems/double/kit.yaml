# Written by judge pack. The next one replaces the files that are listed here.
schema: 1
hidden_tests: 0
hidden_points: 0
time_limit: 1000ms
files:
  - "interactor/talk.py"
  - "problem.yaml"
  - "tests/01.ans"
  - "tests/01.in"
