schema: 1
name: stats
limits:
  time: 1000ms
  memory: 256MiB
  output: 16MiB
compare: lines
max_score: 80
tests:
  - {name: value, points: 20, call: "mean([1, 2])", returns: 1.5}
  - {name: empty, points: 20, call: "mean([])", raises: ValueError}
  - group: check_stats
    score: each
    tests:
      - {name: test_one, points: 20, unit: unit/b8a3f873/check_stats.py, framework: pytest, case: test_one}
      - {name: test_halves, points: 20, unit: unit/b8a3f873/check_stats.py, framework: pytest, case: test_halves}
