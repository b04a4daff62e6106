reference: stats.py
tests:
  - {name: value, call: "mean([1, 2])", returns: "1.5"}
  - {name: empty, call: "mean([])", raises: ValueError}
  - {name: secret, setup: "values = [1, 2, 2]", call: "mean(values)", compare: {float: 0.001}, hidden: true}
  - {unit: check_stats.py, framework: pytest, points: 40}
