interactor: talk.py
tests:
  - {in: "21"}
