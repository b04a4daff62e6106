# For the programs of tests/data/pitfalls/languages. Emulation is slow, so the time limit is long.
limits: {memory: 64MiB, time: 5s}
tests:
  - {name: right, in: "echo 3", out: "3"}
  - {name: wrong, in: "echo 3", out: "4"}
  - {name: deep, in: "recurse 50000", out: "50000"}
  - {name: crash, in: "crash 0", out: "0"}
  - {name: hungry, in: "hold 400", out: "400"}
