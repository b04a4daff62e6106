compare: {checker: check.py}
tests:
  - {in: "1 2", out: "3"}
