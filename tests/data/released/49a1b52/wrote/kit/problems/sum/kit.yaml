# Written by judge pack. The next one replaces the files that are listed here.
# Marks also depend on hidden tests, which this kit does not hold.
schema: 1
hidden_tests: 2
hidden_points: 30
time_limit: 500ms
files:
  - "generator/generate.py"
  - "generator/pairs.py"
  - "problem.yaml"
  - "reference/solution.c"
  - "statement.md"
  - "tests/sample.ans"
  - "tests/sample.in"
  - "tests/stored/1.ans"
  - "tests/stored/1.in"
  - "tests/stored/2.ans"
  - "tests/stored/2.in"
  - "validator/validate.py"
