schema: 1
name: "double"
limits: {time: 1000ms, memory: 256MiB, output: 16MiB}
interactor: {program: "interactor", protocol: testlib}
max_score: 100
tests:
  - {files: "tests/testlib.in", points: 50}
  - {files: "tests/kattis.in", points: 50, interactor: {program: "interactor kattis", protocol: kattis}}
programs:
  interactor: ["interactor/talk.py", interactor]
