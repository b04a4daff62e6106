schema: 1
name: sum
limits:
  time: 1000ms
  memory: 256MiB
  output: 16MiB
compare: lines
programs:
  checker:
    - checker/near.py
    - checker
max_score: 70
tests:
  - {files: tests/sample.in, sample: true, hint: Add them.}
  - {files: tests/zero.in, points: 20, description: Stored files}
  - {files: tests/near.in, points: 10, compare: {checker: checker, protocol: testlib}}
  - {files: tests/memory.in, points: 10, memcheck: true}
  - {name: names, points: 10, forbid: [qsort], require: [main]}
  - {name: Style, points: 20, manual: Style}
