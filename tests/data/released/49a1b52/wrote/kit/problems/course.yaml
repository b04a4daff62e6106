# Written by judge pack, and replaced by the next.
schema: 1
time_factor: 2
languages:
  c:
    add_flags: -DCOURSE
  python:
    time_factor: 2
  course-c:
    name: Course C
    extensions:
      - .cc99
    headers:
      - .h99
    tool: gcc
    locate:
      []
    version: -dumpversion
    package: gcc
    folders:
      - "{prefix}/lib/gcc"
    libraries:
      - "{prefix}/include"
    environment:
      COURSE_OFFSET: 7
    flags: -std=c99 -O1
    add_flags: -DFACTOR=3
    compile: "{tool} {flags} {include_folders} -o {binary} -x c {sources}"
    run: "{binary}"
    main_pattern: int main
    extra_source: int course_base = 21;
    conventions: gcc
    time_factor: 1.5
    extra_memory: 8MiB
    compile_time: 60s
    compile_memory: 1GiB
    out_of_memory:
      - no room left
    stack_overflow:
      - too deep
    crash:
      - "fatal:"
    self_test: "#include <stdio.h>\nint main(void) { int a, b; if (scanf(\"%d %d\", &a, &b) == 2) printf(\"%d\\n\", a + b); return 0; }\n"
only_languages:
  - c
  - python
  - course-c
