schema: 1
name: shout
limits:
  time: 1000ms
  memory: 256MiB
  output: 16MiB
compare: lines
max_score: 100
tests:
  - {name: poem, points: 50, arguments: [poem.txt, loud.txt], extra_files: tests/poem.files, answers: {out: tests/poem.ans}, output_files: {loud.txt: tests/poem.expected/1/loud.txt}}
  - {name: absent, points: 50, arguments: [nosuch.txt, loud.txt], answers: {out: tests/absent.ans, err: tests/absent.err}, exit: 1}
