c:
  name: C
  family: c
  extensions: [.c]
  headers: [.h, .inc]
  conventions: gcc
  tool: gcc
  package: gcc
  libraries: [/usr/include, /usr/local/include, /usr/local/lib, "{prefix}/include"]
  flags: -std=gnu17 -O2
  compile: "{tool} {flags} {include_folders} -o {binary} -x c {sources} -lm -pthread"
  run: "{binary}"
  self_test: |
    #include <stdio.h>
    int main(void) {
      int a, b;
      if (scanf("%d %d", &a, &b) == 2) printf("%d\n", a + b);
      return 0;
    }
