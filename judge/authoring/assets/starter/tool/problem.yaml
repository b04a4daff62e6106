# yaml-language-server: $schema=../.schemas/problem.schema.json
name: "@TITLE@"
reference: ../../reference/@ID@

tests:
  - {arguments: [poem.txt, loud.txt], extra_files: poem.txt, out: "2 lines", output_files: [loud.txt]}
  - {arguments: [nosuch.txt, loud.txt], out: "", err: "cannot open nosuch.txt", exit: 1}
  - {description: Without arguments, err: usage, compare: contains, exit: nonzero, hidden: true}
