reference: solution.c
validator: validate.py
tests:
  - {name: sample, in: "1 2", out: "3", sample: true, hint: Add them.}
  - {files: data/*.in, points: 20, description: Stored files}
  - {name: near, in: "40 60", compare: {checker: near.py}, points: 10}
  - {name: memory, in: "2 3", memcheck: true, points: 10}
  - {name: names, forbid: [qsort], require: [main], points: 10}
  - group: large
    hidden: true
    score: all
    points: 30
    tests:
      - {generate: "generate.py {seed}", count: 2}
  - {manual: Style, points: 20}
