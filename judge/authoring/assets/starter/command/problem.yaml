# yaml-language-server: $schema=../.schemas/problem.schema.json
name: "@TITLE@"
reference: ../../reference/@ID@

tests:
  - {command: "echo 'b a b' | sh words.sh", out: "a\nb"}
  - {command: "sh words.sh < poem.txt", extra_files: poem.txt}    # the reference supplies the output
  - {command: "sh -n words.sh", ignore_output: true, points: 10}  # as for a linter, only the exit code counts
