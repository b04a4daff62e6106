# yaml-language-server: $schema=../.schemas/problem.schema.json
name: "@TITLE@"
reference: ../../reference/@ID@

tests:
  - suite: sh years.sh                          # any runner that prints TAP; each case becomes a test
    extra_files: years.sh
    cases: {"*400*": {points: 40}}
