name: Clever students
limits: {time: 1s, memory: 256MiB}
reference: ../../reference/clever-students
validator: [validate.cpp, limits.hpp, ../common/program.hpp]
seed: 1

programs:
  queries:                        # queries KIND QUERIES LARGEST_M SEED
    - generate.cpp
    - limits.hpp
    - ../common/program.hpp
    - ../common/random.hpp
    - ../../reference/clever-students/solver.cpp
    - ../../reference/clever-students/solver.hpp

tests:
  - name: sample
    sample: true
    in: |
      5 8
      3 2
      2 3
      -1 -1
    out: |
      3
      2 8 6
      5 8 3
      6 8 2
      1
      1 1 2
      1
      2 3 1

  - group: small
    points: 30
    tests:
      - {name: first-round, in: "1 2\n2 2\n3 2\n1 4\n3 3\n-1 -1"}
      - {name: m-is-1, in: "1 1\n2 1\n499 1\n-1 -1"}
      - {name: no-triple, generate: "queries empty 10 30 {seed}"}
      - {name: solvable, generate: "queries solvable 12 30 {seed}", count: 2}

  - group: medium
    points: 30
    tests:
      - {name: solvable, generate: "queries solvable 20 200 {seed}"}
      - {name: late, generate: "queries late 4 1000 {seed}"}
      - {name: mixed, generate: "queries mixed 10 500 {seed}"}

  - group: hidden
    points: 10
    score: all
    hidden: true
    tests:
      - generate: queries mixed 15 300 {seed}
        count: 2

  - group: large
    points: 30
    score: all
    tests:
      - {name: late, generate: "queries late 20 29999 {seed}"}
      - {name: many-triples, in: "45 29999\n-1 -1"}
      - {name: extremes, in: "499 29999\n1 29998\n1 29999\n499 333\n498 333\n-1 -1"}
      - {name: solvable, generate: "queries solvable 20 29999 {seed}"}
      - {name: mixed, generate: "queries mixed 20 29999 {seed}"}

stress:
  generate: queries mixed 1 {size} {seed}
  size: [1, 29999]
