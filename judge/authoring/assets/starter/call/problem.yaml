# yaml-language-server: $schema=../.schemas/problem.schema.json
name: "@TITLE@"
reference: ../../reference/@ID@
only_languages: [@LANGUAGE@]

tests:
  - {call: "digit_sum(1234)", returns: "10"}
  - {call: "digit_sum(0)"}                      # the reference supplies the value
  - {call: "digit_sum(-507)", hidden: true}
