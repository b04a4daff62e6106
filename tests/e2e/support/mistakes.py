"""Beginners' mistakes, and what `judge run` must say about each. `<-` marks the line that it must point at."""

from dataclasses import dataclass
from textwrap import dedent, indent

# Each reads n and then n numbers.
PROBLEMS = {
    "problems/total/problem.yaml": 'tests: [{in: "3\\n4 5 6", out: "15"}]',
    "problems/big-total/problem.yaml": 'tests: [{in: "2\\n2000000000 1000000000", out: "3000000000"}]',
    "problems/product/problem.yaml": 'tests: [{in: "3\\n4 5 6", out: "120"}]',
    "problems/mean/problem.yaml": 'tests: [{in: "2\\n4 5", out: "4.5"}]',
    "problems/sorted/problem.yaml": 'tests: [{in: "3\\n6 4 5", out: "4\\n5\\n6"}]',
    "problems/pair/problem.yaml": 'tests: [{in: "12 30", out: "42"}]',
}

FRAMES = {
    "c": ("main.c", "#include <stdio.h>\n#include <stdlib.h>\n{before}int main(void) {{\n{body}}}\n"),
    "cpp": ("main.cpp", "#include <cstdio>\n{before}int main() {{\n{body}}}\n"),
    "python": ("main.py", "{before}{body}"),
    "java": ("Main.java", "import java.util.*;\npublic class Main {{\n{before}"
                          "  public static void main(String[] args) throws Exception {{\n"
                          "    Scanner in = new Scanner(System.in);\n{body}  }}\n}}\n"),
    "java file": ("Main.java", "{body}"),
}


@dataclass
class Mistake:
    language: str
    name: str
    verdict: str
    kind: str
    words: str  # A part of the advice, whose wording is under test too.
    body: str
    before: str = ""
    problem: str = "total"
    tool: str = ""

    @property
    def file(self):
        return FRAMES[self.language][0]

    @property
    def source(self):
        before, body = (dedent(text).strip("\n") + "\n" if text else "" for text in (self.before, self.body))
        body = indent(body, {"c": "  ", "cpp": "  ", "java": "    "}.get(self.language, ""))
        return FRAMES[self.language][1].format(before=before, body=body)

    @property
    def line(self):
        return next((number for number, text in enumerate(self.source.splitlines(), 1) if text.endswith("<-")), None)


def in_language(language):
    return lambda *fields, **options: Mistake(language, *fields, **options)


c, cpp, python, java, java_file = map(in_language, FRAMES)

READ = 'int n, a[3]; scanf("%d", &n);\nfor (int i = 0; i < n; i++) scanf("%d", &a[i]);\n'
VECTOR = "#include <vector>"
STREAMS = "#include <iostream>\nusing namespace std;"

C_AND_CPP = [
    cpp("off-by-one", "RE WA", "index-out-of-range", "Index 3 of an array of 3", READ + dedent("""
        int sum = 1;
        for (int i = 1; i <= n; i++) sum += a[i];  // <-
        printf("%d\\n", sum);""")),
    cpp("vector-without-size", "RE", "empty-container", "Index 0 of an empty container", """
        int n; scanf("%d", &n);
        std::vector<int> a;
        for (int i = 0; i < n; i++) a[i] = getchar();  // <-
        printf("%d\\n", a[n - 1]);""", before=VECTOR),
    cpp("vector-past-the-end", "WA", "index-out-of-range", "Index 3 of a container of 3", """
        std::vector<int> a{4, 5, 6};
        int n; scanf("%d", &n);
        printf("%d\\n", a[1] + a[2] + a[n] * 2);  // <-""", before=VECTOR),
    cpp("at-past-the-end", "RE", "index-out-of-range", "Index 3 of a container of 3", """
        std::vector<int> a(3);
        printf("%d\\n", a.at(a.size()));  // <-""", before=VECTOR),
    cpp("back-of-empty-vector", "RE", "empty-container", "The container is empty", """
        int n; scanf("%d", &n);
        std::vector<int> a(n - 3);
        printf("%d\\n", a.back());  // <-""", before=VECTOR),
    cpp("erase-while-iterating", "WA RE", "stale-iterator", "no longer valid", """
        std::vector<int> a{4, 5, 6, 7};
        for (auto it = a.begin(); it < a.end(); ++it) if (*it == 4) a.erase(it);  // <-
        printf("%d\\n", a[0]);""", before=VECTOR),
    cpp("int-overflow", "WA", "integer-overflow", "2000000000 + 1000000000 does not fit in an int", READ + dedent("""
        long long sum = a[0] + a[1];  // <-
        printf("%lld\\n", sum);"""), problem="big-total"),
    cpp("uninitialised-product", "WA", "unset-variable", "product starts without a value", READ + dedent("""
        int product;  // <-
        for (int i = 0; i < n; i++) product *= a[i];
        printf("%d\\n", product);"""), tool="valgrind"),
    c("uninitialised-malloc", "WA", "unset-memory", "allocated on line 5 and never filled", """
        int n; scanf("%d", &n);
        int* product = malloc(n * sizeof(int));
        for (int i = 0, x; i < n && scanf("%d", &x) == 1; i++) product[i] ^= x;
        printf("%d\\n", product[n - 1]);  // <-""", problem="product", tool="valgrind"),
    cpp("null-pointer", "RE", "null-pointer", "null pointer", """
        Node* volatile head = nullptr;
        printf("%d\\n", head->value);  // <-""", before="struct Node { int value; };"),
    cpp("division-by-zero", "RE", "division-by-zero", "Division by zero",
        READ + 'printf("%d\\n", a[0] / (n - 3));  // <-'),
    cpp("missing-return", "RE WA TLE OLE MLE", "missing-return",
        "without returning a value", READ + "show(a[0]);", before="""
        int show(int sum) {  // <-
          printf("%d\\n", sum);
        }"""),
    c("missing-return", "WA", "missing-return",
      "without returning a value", READ + 'printf("%d\\n", total(a, n));', before="""
        int total(int* a, int n) {
          int sum = 0;
          for (int i = 0; i < n; i++) sum += a[i];
        }  // <-"""),
    cpp("endless-recursion", "RE MLE", "deep-recursion", "recursion reaches its end", READ + "show(n);", before="""
        void show(int n) {
          if (n == 0) return;
          show(n - 2);  // <-
          printf("%d\\n", n);
        }"""),
    cpp("use-after-delete", "WA RE", "use-after-free", "after it was freed", """
        int* volatile sum = new int(15);
        delete sum;
        printf("%d\\n", *sum);  // <-"""),
    cpp("new-too-small", "WA", "past-end-of-block", "past the end of a block of 8 bytes", """
        int n; scanf("%d", &n);
        int* a = new int[n - 1];
        for (int i = 0; i < n; i++) scanf("%d", &a[i]);  // <-
        printf("%d\\n", a[0]);"""),
    cpp("failed-assertion", "RE", "failed-assertion", "n > 3 does not hold",
        READ + "assert(n > 3);  // <-", before="#include <cassert>"),
    c("scanf-without-ampersand", "RE WA", "scanf-without-address", "&", """
        int n = 0;
        scanf("%d", n);  // <-
        printf("%d\\n", 100 / n);"""),
    c("scanf-through-a-wild-pointer", "RE", "wild-pointer", "outside the program's memory", """
        int *volatile a = (int *)0x10000000;
        scanf("%d", &a[1]);  // <-"""),
    c("string-too-short", "WA RE", "past-end-of-array", "past the end of word", """
        char word[2];
        scanf("%s", word);  // <-
        puts(word);""", problem="pair"),
    c("double-with-percent-d", "WA", "wrong-format", "%d prints whole numbers",
      READ + 'printf("%d\\n", (a[0] + a[1]) / 2.0);  // <-',
      problem="mean"),
    c("assignment-as-condition", "WA", "assignment-as-comparison", "to compare, write ==", READ + dedent("""
        if (n = 0) printf("%d\\n", a[0] + a[1] + a[2]);  // <-
        else puts("0");""")),
    c("semicolon-after-for", "WA", "semicolon-after-condition", "runs just once", READ + dedent("""
        int i, sum = 0;
        for (i = 0; i < n; i++);  // <-
          sum += a[0];
        printf("%d\\n", sum);""")),
    c("double-read-as-float", "WA", "wrong-format", "type float, but the variable's type is double", """
        double a = 0, b = 0;
        scanf("%f %f", &a, &b);  // <-
        printf("%.0f\\n", a + b);""", problem="pair"),
    cpp("array-sized-before-reading", "WA RE", "unset-variable", "is used on line 4 before it gets one", """
        int n;  // <-
        int a[n];
        scanf("%d", &n);
        for (int i = 0; i < n; i++) scanf("%d", &a[i]);
        printf("%d\\n", a[0]);""", tool="valgrind"),
    c("huge-local-array", "RE MLE", "large-local-array", "local array of this function is too large", """
        volatile int a[200000000];
        a[0] = 15;
        printf("%d\\n", a[0]);"""),
    c("scanf-loop-without-end", "TLE", "read-past-end", "scanf returns -1", """
        int x, sum = 0;
        while (scanf("%d", &x)) sum ^= x;  // <-
        printf("%d\\n", sum);"""),
    cpp("waits-for-a-sentinel", "TLE OLE", "read-past-end", "waits for more input", """
        for (int x = 1; x != 0;) cin >> x;""", before=STREAMS),
    cpp("integer-division", "WA", "lost-fraction", "Only the fraction is missing: 4 instead of 4.5",
        READ + 'printf("%d\\n", (a[0] + a[1]) / 2);', problem="mean"),
    cpp("total-in-a-double", "WA", "written-as-real", "3e+09 instead of 3000000000",
        READ + 'printf("%g\\n", 1.0 * a[0] + a[1]);',
        problem="big-total"),
    cpp("prompt", "WA", "prompt-or-label", 'prints "Enter n:"', 'printf("Enter n: ");  // <-\n' + READ + 'puts("15");'),
    cpp("debug-lines", "WA", "extra-lines", "3 extra lines", READ + dedent("""
        for (int i = 0; i < n; i++) printf("i=%d\\n", i);  // <-
        puts("15");""")),
    cpp("last-line-missing", "WA", "printing-line", "More was expected", 'puts("4\\n5");  // <-', problem="sorted"),
    cpp("freopen", "WA RE", "missing-file", "no file total.in", """
        freopen("total.in", "r", stdin);  // <-
        int n = 0; scanf("%d", &n); printf("%d\\n", n);"""),
    cpp("freopen-unless-online", "WA", "unread-file", "writes to total.out", """
        #ifndef ONLINE_JUDGE
        freopen("total.out", "w", stdout);  // <-
        #endif
        puts("15");"""),
    cpp("file-named-cin", "WA", "missing-file", "no file data.txt", """
        std::ifstream cin("data.txt");  // <-
        int n = 0; cin >> n; printf("%d\\n", n);""", before="#include <fstream>"),
    cpp("missing-semicolon", "CE", "missing-semicolon", "semicolon is missing", 'int n = 3  // <-\n\nprintf("%d", n);'),
    cpp("gets", "CE", "gets-removed", "use fgets", "char line[99];\ngets(line);  // <-"),
    cpp("windows-header", "CE", "windows-only-header", "only on Windows", "", before="#include <windows.h>  // <-"),
    cpp("no-break-space", "CE", "lookalike-character", "no-break space (U+00A0)", "int\u00a0n = 3;  // <-"),
    cpp("full-width-semicolon", "CE", "lookalike-character", "type ; instead", 'puts("十五，")；  // <-'),
    cpp("curly-quotes", "CE", "lookalike-character", 'only looks like "', "puts(“15”);  // <-"),
    cpp("without-std", "CE", "missing-namespace", "Write std::cout",
        "cout << 15;  // <-", before="#include <iostream>"),
    cpp("cin-with-wrong-arrows", "CE", "wrong-stream-operator", "cin reads with >>",
        "int n;\ncin << n;  // <-", before=STREAMS),
    cpp("sort-without-order", "CE", "no-order", "define operator<",
        "Point points[3];\nstd::sort(points, points + 3);  // <-",
        before="#include <algorithm>\nstruct Point { int x; };"),
    cpp("declared-only", "CE", "undefined-symbol", "solve() is used, but defined in none",
        "solve();", before="void solve();"),
    cpp("missing-brace", "CE", "missing-brace", "} is missing", "for (;;) {"),
]

NUMBERS = "n = int(input())\na = list(map(int, input().split()))\n"

PYTHON = [
    python("two-numbers-on-a-line", "RE", "several-numbers-in-text", "Split it first",
           "a = int(input())  # <-", problem="pair"),
    python("one-input-too-many", "RE", "read-past-end", "waits for more input", NUMBERS + "input()  # <-"),
    python("off-by-one", "RE", "index-out-of-range", "past the end",
           NUMBERS + "print(sum(a[i] for i in range(1, n + 1)))  # <-"),
    python("assign-to-empty-list", "RE", "assigned-past-end", "append does", "a = []\na[0] = 1  # <-"),
    python("division-by-zero", "RE", "division-by-zero", "divisor is zero", "print(mean([]))", before="""
        def mean(a):
            return sum(a) / len(a)  # <-"""),
    python("misspelt-name", "RE", "undeclared-name", "Nothing called totl", "total = 15\nprint(totl)  # <-"),
    python("range-of-text", "RE", "text-as-number", "Text is used as a number",
           "n = input()\nfor i in range(n):  # <-\n    pass"),
    python("adding-text", "RE", "text-as-number", "Text is used as a number",
           "input()\nprint(sum(input().split()))  # <-"),
    python("joining-a-number", "RE", "text-joined-to-value", "cannot join text and a value of type int",
           "print('' + 15)  # <-"),
    python("float-index", "RE", "index-type", "// does not", NUMBERS + "print(a[n / 2])  # <-"),
    python("too-few-names", "RE", "too-many-values", "more values than the 2", "input()\na, b = input().split()  # <-"),
    python("missing-key", "RE", "missing-key", "The key 4 is not there", "count = {}\ncount[4] += 1  # <-"),
    python("none-joined-to-a-list", "RE", "null-value", "right of + is None", NUMBERS + "print([0] + a.sort())  # <-"),
    python("sort-returns-none", "RE", "null-value", "The value is None", NUMBERS + "a = a.sort()\nprint(a[0])  # <-"),
    python("indexing-a-map", "RE", "map-as-list", "list(map(", "a = map(int, input().split())\nprint(a[0])  # <-"),
    python("variable-named-sum", "RE", "not-a-function", "a function's name", NUMBERS + "sum = 0\nprint(sum(a))  # <-"),
    python("global-in-function", "RE", "global-not-declared", "declare it global", "add()",
           before="total = 0\ndef add():\n    total += 1  # <-"),
    python("python-2-input", "RE", "old-name", "Python 3", "n = raw_input()  # <-"),
    python("missing-module", "RE", "missing-module", "helpers is neither installed", "import helpers  # <-"),
    python("error-inside-the-library", "RE", "uncaught-exception", "StatisticsError",
           "import statistics\nstatistics.mean([])  # <-"),
    python("missing-file", "RE", "missing-file", "no file input.txt", "data = open('input.txt').read()  # <-"),
    python("endless-recursion", "RE MLE", "deep-recursion", "setrecursionlimit", "print(total(3))", before="""
        def total(n):
            return n + total(n - 1)  # <-"""),
    python("endless-recursion-in-a-thread", "RE", "deep-recursion", "recursion reaches its end", """
        import threading
        threading.Thread(target=total, args=[3]).start()""", before="""
        def total(n):
            return n + total(n - 1)  # <-"""),
    python("exception-in-a-thread", "RE", "division-by-zero", "divisor is zero", """
        import threading
        def main():
            print(15 // 0)  # <-
        threading.Thread(target=main).start()"""),
    python("prompt", "WA", "prompt-or-label", 'prints "How many?"', "n = input('How many? ')  # <-\nprint(15)"),
    python("label", "WA", "prompt-or-label", 'prints "The total is"',
           NUMBERS + "print(f'The total is {sum(a)}')  # <-"),
    python("debug-line", "WA", "extra-lines", "standard error", NUMBERS + "print('a =', a)  # <-\nprint(sum(a))"),
    python("printing-none", "WA", "printed-no-value", "returns nothing", "print(print(15))"),
    python("printing-a-list", "WA", "printed-container", "print(*values)",
           NUMBERS + "print(sorted(a))", problem="sorted"),
    python("true-division", "WA", "written-as-real", "15.0 instead of 15", "print(30 / 2)"),
    python("joined-as-text", "WA", "joined-as-text", "joined as text",
           "a, b = input().split()\nprint(a + b)", problem="pair"),
    python("unsorted", "WA", "wrong-order", "wrong order", NUMBERS + "print(*a, sep='\\n')", problem="sorted"),
    python("main-never-called", "WA", "main-never-called", "never called", "def main():  # <-\n    print(15)"),
    python("print-statement", "CE", "print-statement", "print is a function", "print 15  # <-"),
    python("missing-colon", "CE", "missing-colon", "expected ':'", "if True  # <-\n    print(15)"),
    python("missing-indent", "CE", "missing-indentation", "indented further", "for i in range(3):\nprint(i)  # <-"),
    python("tabs-and-spaces", "CE", "mixed-indentation", "only spaces", "if True:\n        a = 1\n\tb = 2  # <-"),
    python("full-width-bracket", "CE", "lookalike-character", "type ( instead", "print（15)  # <-"),
]

ARRAY = "int n = in.nextInt();\nint[] a = new int[n];\nfor (int i = 0; i < n; i++) a[i] = in.nextInt();\n"

JAVA = [
    java("off-by-one", "RE", "index-out-of-range", "Index 3 of an array of 3",
         ARRAY + "System.out.println(a[n]);  // <-"),
    java("empty-list", "RE", "empty-container", "it is empty", "new ArrayList<Integer>(3).set(0, 1);  // <-"),
    java("char-at-length", "RE", "index-out-of-range", "outside the string",
         "String s = in.next();\ns.charAt(s.length());  // <-"),
    java("division-by-zero", "RE", "division-by-zero", "divisor is zero", "mean(15, 0);", before="""
        static int mean(int sum, int n) {
          return sum / n;  // <-
        }"""),
    java("array-of-nulls", "RE", "null-value", "is null", "int[][] rows = new int[3][];\nrows[0][0] = 1;  // <-"),
    java("missing-key", "RE", "missing-key", "getOrDefault",
         "Map<Integer, Integer> m = new HashMap<>();\nint c = m.get(4);  // <-"),
    java("one-input-too-many", "RE", "read-past-end", "waits for more input", ARRAY + "in.nextInt();  // <-"),
    java("second-scanner", "RE", "second-scanner", "Use one Scanner",
         "in.nextInt();\nnew Scanner(System.in).nextInt();  // <-"),
    java("next-line-after-next-int", "RE", "empty-number-text", "empty rest",
         "in.nextInt();\nInteger.parseInt(in.nextLine());  // <-"),
    java("parsing-a-whole-line", "RE", "several-numbers-in-text", "Split it",
         "Integer.parseInt(in.nextLine());  // <-", problem="pair"),
    java("removing-while-iterating", "RE", "changed-while-iterating", "removeIf", """
        List<Integer> a = new ArrayList<>(List.of(4, 5, 6));
        for (Integer x : a) a.remove(x);  // <-"""),
    java("wrong-format", "RE", "wrong-format", "%d cannot print a value of type Double",
         'System.out.printf("%d", 4.5);  // <-'),
    java("missing-file", "RE", "missing-file", "no file input.txt",
         'new Scanner(new java.io.File("input.txt"));  // <-'),
    java("endless-recursion", "RE MLE", "deep-recursion", "recursion reaches its end", "total(3);", before="""
        static int total(int n) {
          return n + total(n - 1);  // <-
        }"""),
    java("endless-recursion-in-a-thread", "RE", "deep-recursion", "recursion reaches its end",
         'new Thread(null, () -> total(3), "deep", 1 << 24).start();', before="""
        static int total(int n) {
          return n + total(n - 1);  // <-
        }"""),
    java("exception-in-a-thread", "RE", "index-out-of-range", "Index 3 of an array of 3", """
        int[] a = new int[3];
        new Thread(() -> System.out.println(a[3])).start();  // <-"""),
    java("int-overflow", "WA", "wrapped-around", "Use long",
         ARRAY + "System.out.println(a[0] + a[1]);", problem="big-total"),
    java("integer-division", "WA", "lost-fraction", "4.0 instead of 4.5",
         "System.out.println((double) (9 / 2));", problem="mean"),
    java("printing-an-array", "WA", "printed-address", "address", ARRAY + "System.out.println(a);", problem="sorted"),
    java("prompt", "WA", "prompt-or-label", 'prints "Enter n:"',
         'System.out.println("Enter n:");  // <-\nSystem.out.println(15);'),
    java("never-flushed", "WA", "never-flushed", "flush()", """
        java.io.PrintWriter out = new java.io.PrintWriter(System.out);  // <-
        out.println(15);"""),
    java("missing-semicolon", "CE", "missing-semicolon", "';' expected", "int n = 3  // <-"),
    java("lower-case-string", "CE", "lower-case-class", "capital S", "string s = in.next();  // <-"),
    java("method-not-static", "CE", "not-static", "Declare the method solve() static",
         "solve();  // <-", before="void solve() {}"),
    java("uninitialised", "CE", "unset-variable", "Give sum a value", "int sum;\nsum += 1;  // <-"),
    java("long-into-int", "CE", "lossy-conversion", "store it in a long", "int n = in.nextLong();  // <-"),
    java("length-of-string", "CE", "length-or-size", "length()", "int n = in.next().length;  // <-"),
    java_file("missing-import", "CE", "missing-import", "import java.util.Scanner", """
        public class Homework {
          Scanner in;  // <-
        }"""),
    java_file("main-not-static", "RE", "missing-main", "public static void main", """
        public class Main {
          public void main(int[] args) {}
        }"""),
    java_file("class-in-a-package", "RE", "division-by-zero", "divisor is zero", """
        package school.week1;
        public class Homework {
          public static void main(String[] args) {
            System.out.println(15 / args.length);  // <-
          }
        }"""),
]

MISTAKES = C_AND_CPP + PYTHON + JAVA

# Right, or wrong for a reason that no tool can see, and full of what could mislead a hint.
DECOYS = """
    // freopen("total.in", "r", stdin);
    #ifdef LOCAL
    freopen("total.in", "r", stdin);
    #endif
    if (fopen("input.txt", "r")) freopen("input.txt", "r", stdin);
    fprintf(stderr, "Enter n: ");
    int n, x, sum = %d;
    for (scanf("%%d", &n); scanf("%%d", &x) == 1;) sum += x;
    unsigned hash = 4000000000u * n + (1 << 31);
    int* leak = new int[n];
    printf("%%d\\n", sum);
"""
PYTHON_DECOYS = """
    import os, sys
    print("Enter n：", file=sys.stderr)
    source = open("input.txt") if os.path.exists("input.txt") else sys.stdin
    try:
        int("x")
    except ValueError:
        import traceback
        traceback.print_exc()
    print(%d + sum(map(int, source.read().split()[1:])))
"""
JAVA_DECOYS = 'new Exception().printStackTrace();\nSystem.err.print("Enter n:");\nSystem.out.println(%d + 15);'

WITHOUT_A_HINT = [
    program(f"decoys-{verdict}", verdict, "", "", body % error)
    for program, body in [(cpp, DECOYS), (python, PYTHON_DECOYS), (java, JAVA_DECOYS)]
    for verdict, error in [("AC", 0), ("WA", 1)]
] + [
    c("warnings-about-code-that-works", "WA", "", "", """
        char word[9]; long first; int n, sum = 0, unused;
        scanf("%s %lld", &word, &first);
        if (n = atoi(word)) sum = first; sum++;
        for (int i = 0; i < n; i++) sum++; sum++;
        int copy = unused;
        printf("%d\\n", sum + sizeof word);"""),
    c("slow-after-reading-everything", "TLE", "", "",
      "while (getchar() != EOF) {}\nfor (volatile int i = 0;; i = 1) {}"),
    c("deep-recursion-and-a-wrong-sum", "WA", "", "", 'printf("%d\\n", depth(2000000));',
      before="int depth(int n) { volatile int here = 1; return n ? depth(n - 1) + here : 0; }"),
]
