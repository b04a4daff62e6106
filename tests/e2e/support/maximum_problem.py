"""A small problem for the tests of stress and pack: the largest of N numbers."""

READ = """
    #include <stdio.h>
    #include <stdlib.h>
    int n, a[1000];
    int main(void) {
      scanf("%d", &n);
      for (int i = 0; i < n; i++) scanf("%d", &a[i]);
"""


def maximum(start="a[0]", also=""):
    """A solution in C that starts from `start`, and does `also` before it prints."""
    return READ + f"""
      int best = {start};
      for (int i = 0; i < n; i++) if (a[i] > best) best = a[i];
      {also}
      printf("%d\\n", best);
    }}
    """


RIGHT = maximum(also="/* a student's own */")
FROM_ZERO = maximum(start="0")

GENERATOR = r"""
    #include <stdio.h>
    #include <stdlib.h>
    int main(int argc, char** argv) {
      int n = atoi(argv[1]);
      unsigned long long state = atoi(argv[2]);
      int sign = argc > 3 || state % 3 ? 1 : -1;
      if (n < LEAST) return fputs("too small\n", stderr), 1;
      printf("%d\n", n);
      for (int i = 0; i < n; i++) {
        state = state * 6364136223846793005ULL + 1442695040888963407ULL;
        printf("%d%c", sign * (int)(1 + (state >> 33) % 1000), i + 1 < n ? ' ' : '\n');
      }
    }
"""

VALIDATOR = r"""
    #include <stdio.h>
    int main(void) {
      int n, x;
      if (scanf("%d", &n) != 1 || n < 1 || n > 1000 || getchar() != '\n') return 1;
      while (n--) if (scanf("%d", &x) != 1 || getchar() != (n ? ' ' : '\n')) return 1;
      return getchar() != EOF;
    }
"""


def maximum_problem(size="[1, 200]", validator=True, reference=maximum(), least=1, more=""):
    """Its files. The tests hold only positive numbers; `more` is added to problem.yaml."""
    return {
        "problems/max/reference.c": reference,
        "problems/max/gen.c": GENERATOR.replace("LEAST", str(least)),
        "problems/max/validate.c": VALIDATOR,
        "problems/max/statement.md": "Print the largest of N numbers.\n",
        "problems/max/problem.yaml": "\n".join([
            "reference: reference.c",
            "validator: validate.c" if validator else "",
            "seed: 424242",
            f"stress: {{generate: 'gen.c {{size}} {{seed}}', size: {size}}}",
            more,
            "tests:",
            '  - {in: "2\\n1 2", sample: true}',
            "  - {group: open, points: 70, tests: [{generate: 'gen.c 20 {seed} positive', count: 3}]}",
            "  - group: secret",
            "    points: 30",
            "    hidden: true",
            "    tests: [{generate: 'gen.c 30 {seed} positive', count: 2}]",
            ""]),
    }


GUESSING_PROBLEM = {
    "problems/guess/problem.yaml": """
        reference: reference.c
        interactor: {program: interactor.c, protocol: kattis}
        stress: {generate: "gen.c {size}", size: [1, 50]}
        tests: [{in: "3"}, {in: "40"}, {in: "7", hidden: true}]
    """,
    "problems/guess/gen.c": "#include <stdio.h>\nint main(int n, char** v) { puts(v[1]); }\n",
    "problems/guess/interactor.c": r"""
        #include <stdio.h>
        int main(int argc, char** argv) {
          int secret, guess;
          fscanf(fopen(argv[1], "r"), "%d", &secret);
          while (scanf("%d", &guess) == 1) {
            puts(guess == secret ? "y" : "n");
            fflush(stdout);
            if (guess == secret) return 42;
          }
          return 43;
        }
    """,
    **{name: r"""
        #include <stdio.h>
        int main(void) {
          char reply = 'n';
          for (int i = 1; i <= LAST && reply == 'n'; i++) printf("%d\n", i), fflush(stdout), scanf(" %c", &reply);
        }
    """.replace("LAST", last) for name, last in [("problems/guess/reference.c", "50"), ("gives-up.c", "12")]},
}
