name: Twenty-four
limits: {time: 1s, memory: 256MiB}
reference: ../../reference/twenty-four
validator: [validate.cpp, ../common/program.hpp, ../../reference/twenty-four/cards.hpp]
compare: {checker: checker, protocol: testlib}
seed: 1

programs:
  checker: [check.cpp, compare.cpp, compare.hpp, expression.cpp, expression.hpp, formula.hpp]
  hands:                          # hands KIND COUNT SEED
    - generate.cpp
    - hands.hpp
    - ../common/program.hpp
    - ../common/random.hpp
    - ../../reference/twenty-four/cards.hpp
    - ../../reference/twenty-four/solver.cpp
    - ../../reference/twenty-four/solver.hpp

tests:
  - name: sample
    sample: true
    in: |
      3
      A A A 8
      A A A A
      2 2 Q Q
    out: |
      1
      (1+1+1)*8
      0
      2
      12+12+2-2
      (12*2-12)*2

  # One hand for each of the usual mistakes, so that the first failure points at it.
  - group: traps
    points: 30
    tests:
      - {name: exact-arithmetic, in: "1\n3 3 8 8"}
      - {name: fractions, in: "1\nA 5 5 5"}
      - {name: card-order, in: "1\nA 3 4 6"}
      - {name: bracket-shapes, in: "2\nA 2 A 7\n4 4 7 7"}
      - {name: ten, in: "1\n10 10 4 4"}
      - {name: same-formula, in: "2\n4 6 7 7\nA 2 3 4"}

  - group: kinds
    points: 40
    tests:
      - {name: unsolvable, generate: "hands unsolvable 10 {seed}"}
      - {name: fractions, generate: "hands fractions 8 {seed}"}
      - {name: repeats, generate: "hands repeats 11 {seed}"}
      - {name: many, generate: "hands many 6 {seed}"}
      - {name: tens, generate: "hands tens 9 {seed}"}

  - group: hidden
    points: 10
    score: all
    hidden: true
    tests:
      - generate: hands mixed 12 {seed}
        count: 2

  - group: large
    points: 20
    score: all
    tests:
      - {name: all-hands, generate: "hands all 1820 {seed}"}

stress:
  generate: hands mixed {size} {seed}
  size: [1, 40]
