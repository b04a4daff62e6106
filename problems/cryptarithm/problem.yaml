name: Cryptarithm
limits: {time: 1s, memory: 256MiB}
reference: ../../reference/cryptarithm
validator: validator
seed: 1

programs:
  puzzle:                         # puzzle MODE N SEED
    - generate.cpp
    - puzzles.cpp
    - puzzles.hpp
    - plain_search.hpp
    - ../common/program.hpp
    - ../common/random.hpp
    - ../../reference/cryptarithm/puzzle.hpp
    - ../../reference/cryptarithm/solver.cpp
    - ../../reference/cryptarithm/solver.hpp
  validator:
    - validate.cpp
    - ../common/program.hpp
    - ../../reference/cryptarithm/puzzle.hpp
    - ../../reference/cryptarithm/solver.cpp
    - ../../reference/cryptarithm/solver.hpp

# Small bases have few puzzles, so each base below 8 is used only once. Then no seed can give two equal tests.
tests:
  - {name: sample, in: "5\nABCED\nBDACE\nEBBAA", out: "1 0 3 4 2", sample: true}

  - group: small
    points: 20
    tests:
      - {name: base-1, in: "1\nA\nA\nA"}
      - {name: base-2, generate: "puzzle random 2 {seed}"}
      - {name: base-3, generate: "puzzle random 3 {seed}"}
      - {name: base-8, generate: "puzzle random 8 {seed}"}
      - {name: base-10, generate: "puzzle random 10 {seed}"}

  - group: singular
    points: 15
    score: all
    tests:
      - {name: base-6, in: "6\nCAADEB\nCFBEBF\nBFEDBD", out: "0 4 2 1 5 3"}
      - {name: base-9, generate: "puzzle singular 9 {seed}"}
      - {name: base-11, generate: "puzzle singular 11 {seed}"}
      - {name: base-13, generate: "puzzle singular 13 {seed}"}

  # A search that forgets the top carry meets the false answer first in about half of these.
  - group: top-carry
    points: 15
    score: all
    tests:
      - {name: base-4, generate: "puzzle top-carry 4 {seed}"}
      - {name: base-7, generate: "puzzle top-carry 7 {seed}"}
      - {name: base-10, generate: "puzzle top-carry 10 {seed}", count: 4}
      - {name: base-12, generate: "puzzle top-carry 12 {seed}", count: 4}

  # `easy` keeps the plain search far from the time limit, so that its mark does not depend on the machine.
  - group: medium
    points: 25
    tests:
      - {name: base-14, generate: "puzzle easy 14 {seed}"}
      - {name: base-16, generate: "puzzle easy 16 {seed}"}
      - {name: base-18, generate: "puzzle easy 18 {seed}"}
      - {name: base-19, generate: "puzzle easy 19 {seed}"}
      - {name: base-20, generate: "puzzle easy 20 {seed}"}

  - group: hidden
    points: 10
    score: all
    hidden: true
    tests:
      - generate: puzzle easy 15 {seed}
      - generate: puzzle singular 12 {seed}
      - generate: puzzle top-carry 11 {seed}

  - group: large
    points: 15
    score: all
    tests:
      - {name: hard-26, generate: "puzzle hard 26 {seed}", count: 2}
      - {name: singular-26, generate: "puzzle singular 26 {seed}", count: 2}
      - {name: top-carry-26, generate: "puzzle top-carry 26 {seed}"}
      - {name: hard-25, generate: "puzzle hard 25 {seed}"}
      - {name: singular-24, generate: "puzzle singular 24 {seed}"}
      - {name: hard-23, generate: "puzzle hard 23 {seed}"}
      - {name: hard-22, generate: "puzzle hard 22 {seed}"}

stress:
  generate: puzzle mixed {size} {seed}
  size: [1, 26]
