interactor: talk.py
tests:
  - {name: testlib, in: "3"}
  - {name: kattis, in: "2", interactor: {program: talk.py kattis, protocol: kattis, passes: 1}}
