# yaml-language-server: $schema=../.schemas/problem.schema.json
name: "@TITLE@"
reference: ../../reference/@ID@

tests:
  - dialogue: [{expect: "Side:"}, {send: "3"}, {expect: "Area: 9"}]
  - description: Asks again after a side that is not positive
    dialogue: [{expect: "Side:"}, {send: "-1"}, {expect: "Side:"}, {send: "12"}, {matches: 'Area:\s+144'}]
