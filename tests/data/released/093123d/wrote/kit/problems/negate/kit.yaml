# Written by judge pack. The next one replaces the files that are listed here.
# Marks also depend on hidden tests, which this kit does not hold.
schema: 1
hidden_tests: 1
hidden_points: 100
time_limit: 1000ms
files:
  - "data/sample/1.ans"
  - "data/sample/1.in"
  - "problem.yaml"
  - "statement/problem.en.md"
