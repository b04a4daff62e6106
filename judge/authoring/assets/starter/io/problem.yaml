# yaml-language-server: $schema=../.schemas/problem.schema.json
name: "@TITLE@"
limits: {time: 1s, memory: 256MiB}
reference: ../../reference/@ID@
validator: validate@EXT@
compare: lines                      # or exact, tokens, {float: 1e-6}, {checker: check.cpp}

tests:
  - {name: sample, in: "3\n1 2 3", out: "6", sample: true}

  - group: small
    points: 40                      # shared equally by its tests
    tests:
      - {name: negative, in: "2\n-5 3"}         # no `out`: the reference supplies it
      - {name: overflow, in: "3\n1000000000 1000000000 1000000000"}
      - generate: generate@EXT@ 10 {seed}
        count: 2

  - group: large
    points: 60
    score: all                      # everything or nothing
    hidden: true                    # students see only the verdict
    tests:
      - generate: generate@EXT@ 100000 {seed}
        count: 3

stress:                             # for `judge stress`
  generate: generate@EXT@ {size} {seed}
  size: [1, 100]
