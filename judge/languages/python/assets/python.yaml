python:
  name: Python
  family: python
  extensions: [.py, .py3]
  tool: python3
  locate: [-S, -c, "import sys; print(sys.executable)"]
  package: python3
  folders: [/etc/python3*, /etc/matplotlibrc, "{prefix}/pyvenv.cfg", "{prefix}/share/zoneinfo"]
  libraries: [/usr/local/lib/python3*/*-packages, "{prefix}/lib/python3*/*-packages"]
  # Numerical libraries would start a thread for each core, and matplotlib would look for a screen.
  environment:
    {PYTHONHASHSEED: "0", PYTHONUTF8: "1", PYTHONPATH: "{search_path}", OPENBLAS_NUM_THREADS: "1",
     OMP_NUM_THREADS: "1", MPLBACKEND: Agg, MPLCONFIGDIR: "{box}/tmp"}
  compile:
    - "{tool}"
    - -IS
    - -c
    - "import sys; sys.tracebacklimit = 0; [compile(open(f, 'rb').read(), f, 'exec') for f in sys.argv[1:]]"
    - "{sources}"
  run: "{tool} -B {flags} {main}"
  out_of_memory: [MemoryError]
  stack_overflow: [RecursionError]
  crash: [Traceback (most recent call last)]
  self_test: |
    print(sum(map(int, input().split())))
