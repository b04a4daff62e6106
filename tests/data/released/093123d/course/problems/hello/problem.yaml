build: make
run: ./hello
tests:
  - {out: hello}
