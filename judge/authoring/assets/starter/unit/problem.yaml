# yaml-language-server: $schema=../.schemas/problem.schema.json
name: "@TITLE@"
reference: ../../reference/@ID@
only_languages: [@LANGUAGE@]

tests:
  - {unit: test_leap@EXT@, name: years}         # each case of the file becomes a test
