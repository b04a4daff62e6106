schema: 1
name: area
limits:
  time: 1000ms
  memory: 256MiB
  output: 16MiB
compare: lines
max_score: 100
tests:
  - {name: 01, points: 100, dialogue: [{expect: "Side:"}, {send: 3}, {matches: Area:\s+9}, {then: ends}]}
