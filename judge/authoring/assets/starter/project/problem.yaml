# yaml-language-server: $schema=../.schemas/problem.schema.json
name: "@TITLE@"
reference: ../../reference/@ID@
required_files: [Makefile]
build: make                                     # runs the hand-in's own Makefile
run: ./twice
limits: {processes: 4}                          # so that it may start other programs

tests:
  - {arguments: [/bin/echo, hello], out: "hello\nhello"}
  - {arguments: [/bin/false], exit: 1, hidden: true}
