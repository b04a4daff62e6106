schema: 1
time_factor: 2
only_languages: [c, python, course-c]
languages:
  c:
    add_flags: -DCOURSE
  python:
    time_factor: 2
  course-c:
    name: Course C
    extensions: [.cc99]
    headers: [.h99]
    tool: gcc
    locate: []
    version: -dumpversion
    package: gcc
    folders: ["{prefix}/lib/gcc"]
    libraries: ["{prefix}/include"]
    environment: {COURSE_OFFSET: "7"}
    flags: -std=c99 -O1
    add_flags: -DFACTOR=3
    compile: "{tool} {flags} {include_folders} -o {binary} -x c {sources}"
    run: "{binary}"
    main_pattern: "int main"
    extra_source: "int course_base = 21;"
    conventions: gcc
    time_factor: 1.5
    extra_memory: 8MiB
    compile_time: 60s
    compile_memory: 1GiB
    out_of_memory: [no room left]
    stack_overflow: [too deep]
    crash: ["fatal:"]
    self_test: |
      #include <stdio.h>
      int main(void) { int a, b; if (scanf("%d %d", &a, &b) == 2) printf("%d\n", a + b); return 0; }
weights: {sum: 2, echo: 0.5}
time_zone: Europe/Berlin
deadline: 2026-03-01 23:59
late: {penalty: 10%, per: 1d, most: 25%, flat: 5 points, grace: 10min, cutoff: 7d}
extensions:
  student-c: 2d
  student-d: 2026-03-09 12:00
