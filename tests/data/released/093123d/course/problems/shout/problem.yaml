reference: solution.py
tests:
  - {name: poem, arguments: [poem.txt, loud.txt], extra_files: poem.txt, out: "2 lines", output_files: [loud.txt]}
  - {name: absent, arguments: [nosuch.txt, loud.txt], out: "", err: "cannot open nosuch.txt", exit: 1}
