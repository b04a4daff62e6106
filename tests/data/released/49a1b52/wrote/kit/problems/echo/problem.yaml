schema: 1
name: "echo"
limits: {time: 1000ms, memory: 256MiB, output: 16MiB}
io:
  input: "echo.in"
  output: "echo.out"
compare: tokens
provided:
  "all": "provided/all"
  "python": "provided/python"
max_score: 80
tests:
  - {files: "tests/tokens.in", points: 10}
  - {files: "tests/lines.in", points: 10, compare: lines}
  - {files: "tests/bare.in", points: 10, verbatim: true, compare: exact}
  - {files: "tests/float.in", points: 10, compare: {absolute: 0.001, relative: 0.001}}
  - {files: "tests/near.in", points: 10, compare: {absolute: 0.01, relative: 0.01}}
  - {files: "tests/case.in", points: 10, compare: {ignore_case: true, exact_spacing: true}}
  - group: "noted"
    score: each
    tests:
      - {files: "tests/noted/01.in", points: 20, compare: {checker: "checker", protocol: testlib}, arguments: ["--note"], extra_files: "tests/noted/01.files"}
programs:
  checker: ["checker/share.py", checker]
