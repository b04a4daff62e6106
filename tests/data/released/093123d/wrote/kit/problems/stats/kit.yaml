# Written by judge pack. The next one replaces the files that are listed here.
# Marks also depend on hidden tests, which this kit does not hold.
schema: 1
hidden_tests: 1
hidden_points: 20
time_limit: 1000ms
files:
  - "problem.yaml"
  - "unit/b8a3f873/check_stats.py"
