schema: 1
name: "Sum of two"
limits: {time: 500ms, memory: 64MiB, output: 1MiB}
compare: lines
practice: true
reference: reference
validators:
  - "validator 1000"
  - "validator 2000"
stress:
  generate: "generator '{size}' '{seed}'"
  size: [1, 50]
max_score: 20
tests:
  - {files: "tests/sample.in", sample: true}
  - group: "stored"
    score: each
    tests:
      - {files: "tests/stored/1.in", points: 10}
      - {files: "tests/stored/2.in", points: 10}
programs:
  reference: ["reference/solution.c", reference]
  validator: ["validator/validate.py", validator]
  generator: ["generator/generate.py", generator]
