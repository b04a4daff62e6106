reference: solution.py
tests:
  - dialogue: [{expect: "Side:"}, {send: "3"}, {matches: 'Area:\s+9'}]
