pascal:
  name: Pascal
  family: pascal
  extensions: [.pas, .pp, .lpr, .dpr]
  headers: [.inc]
  tool: fpc
  version: -iV
  package: fp-compiler
  folders: [/etc/fpc*.cfg]
  flags: -O2
  compile: "{tool} -l- -v0 -vew {flags} -FE. -o{binary} {main}"
  run: "{binary}"
  out_of_memory: [Runtime error 203, EOutOfMemory]
  stack_overflow: [Runtime error 202]
  crash: [Runtime error, An unhandled exception]
  self_test: |
    var a, b: longint;
    begin
      readln(a, b);
      writeln(a + b);
    end.
