io: {input: echo.in, output: echo.out}
compare: tokens
provided:
  python: echo_names.py
  all: words.txt
tests:
  - {name: tokens, in: "a  b", out: "a b", points: 10}
  - {name: lines, in: "a b ", out: "a b", compare: lines, points: 10}
  - {files: [data/bare.in], verbatim: true, compare: exact, points: 10}
  - {name: float, in: "1.0001", out: "1", compare: {float: 1e-3}, points: 10}
  - {name: near, in: "1001", out: "1000", compare: {absolute: 0.01, relative: 0.01}, points: 10}
  - {name: case, in: "YES no", out: "yes NO", compare: {ignore_case: true, exact_spacing: true}, points: 10}
  - group: noted
    arguments: --note
    extra_files: [note.txt]
    compare: {checker: share.py, protocol: testlib}
    points: 20
    tests:
      - {in: "one", out: "one note"}
  - {name: twice, in: "again", out: "again", compare: {checker: passes.py, protocol: kattis, passes: 2}, hidden: true}
