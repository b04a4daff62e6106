schema: 1
name: hello
limits:
  time: 1000ms
  memory: 256MiB
  output: 16MiB
build: make
run:
  - ./hello
compare: lines
max_score: 100
tests:
  - {name: 01, points: 100, answers: {out: tests/01.ans}}
