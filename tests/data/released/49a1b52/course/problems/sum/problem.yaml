schema: 1
name: Sum of two
limits: {time: 500ms, memory: 64MiB, output: 1MiB}
programs:
  maker: [generate.py, pairs.py]
reference: solution.c
validator: validate.py 1000
validators: [validate.py 2000]
seed: 7
max_score: 50
practice: true
stress: {generate: "maker {size} {seed}", size: [1, 50]}
tests:
  - {name: sample, in: "2 2", out: "4", sample: true}
  - group: stored
    score: each
    points: 20
    tests:
      - files: data/*.in
  - group: large
    score: all
    hidden: true
    points: 30
    tests:
      - {generate: "maker 900 {seed}", count: 2}
