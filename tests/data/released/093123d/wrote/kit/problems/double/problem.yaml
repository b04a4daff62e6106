schema: 1
name: double
limits:
  time: 1000ms
  memory: 256MiB
  output: 16MiB
programs:
  interactor:
    - interactor/talk.py
    - interactor
interactor:
  program: interactor
  protocol: testlib
max_score: 100
tests:
  - {files: tests/01.in, points: 100}
