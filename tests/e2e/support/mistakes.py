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
    words: str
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
    cpp("off-by-one", "RE WA", "Index 3 of an array of 3", READ + dedent("""
        int sum = 1;
        for (int i = 1; i <= n; i++) sum += a[i];  // <-
        printf("%d\\n", sum);""")),
    cpp("vector-without-size", "RE", "Index 0 of an empty container", """
        int n; scanf("%d", &n);
        std::vector<int> a;
        for (int i = 0; i < n; i++) a[i] = getchar();  // <-
        printf("%d\\n", a[n - 1]);""", before=VECTOR),
    cpp("vector-past-the-end", "WA", "Index 3 of a container of 3", """
        std::vector<int> a{4, 5, 6};
        int n; scanf("%d", &n);
        printf("%d\\n", a[1] + a[2] + a[n] * 2);  // <-""", before=VECTOR),
    cpp("at-past-the-end", "RE", "Index 3 of a container of 3", """
        std::vector<int> a(3);
        printf("%d\\n", a.at(a.size()));  // <-""", before=VECTOR),
    cpp("back-of-empty-vector", "RE", "The container is empty", """
        int n; scanf("%d", &n);
        std::vector<int> a(n - 3);
        printf("%d\\n", a.back());  // <-""", before=VECTOR),
    cpp("erase-while-iterating", "WA RE", "no longer valid", """
        std::vector<int> a{4, 5, 6, 7};
        for (auto it = a.begin(); it < a.end(); ++it) if (*it == 4) a.erase(it);  // <-
        printf("%d\\n", a[0]);""", before=VECTOR),
    cpp("int-overflow", "WA", "2000000000 + 1000000000 does not fit in an int", READ + dedent("""
        long long sum = a[0] + a[1];  // <-
        printf("%lld\\n", sum);"""), problem="big-total"),
    cpp("uninitialised-product", "WA", "product starts without a value", READ + dedent("""
        int product;  // <-
        for (int i = 0; i < n; i++) product *= a[i];
        printf("%d\\n", product);"""), tool="valgrind"),
    c("uninitialised-malloc", "WA", "allocated on line 5 and never filled", """
        int n; scanf("%d", &n);
        int* product = malloc(n * sizeof(int));
        for (int i = 0, x; i < n && scanf("%d", &x) == 1; i++) product[i] ^= x;
        printf("%d\\n", product[n - 1]);  // <-""", problem="product", tool="valgrind"),
    cpp("null-pointer", "RE", "null pointer", """
        Node* volatile head = nullptr;
        printf("%d\\n", head->value);  // <-""", before="struct Node { int value; };"),
    cpp("division-by-zero", "RE", "Division by zero", READ + 'printf("%d\\n", a[0] / (n - 3));  // <-'),
    cpp("missing-return", "RE WA TLE OLE MLE", "without returning a value", READ + "show(a[0]);", before="""
        int show(int sum) {  // <-
          printf("%d\\n", sum);
        }"""),
    c("missing-return", "WA", "without returning a value", READ + 'printf("%d\\n", total(a, n));', before="""
        int total(int* a, int n) {
          int sum = 0;
          for (int i = 0; i < n; i++) sum += a[i];
        }  // <-"""),
    cpp("endless-recursion", "RE MLE", "recursion reaches its end", READ + "show(n);", before="""
        void show(int n) {
          if (n == 0) return;
          show(n - 2);  // <-
          printf("%d\\n", n);
        }"""),
    cpp("use-after-delete", "WA RE", "after it was freed", """
        int* volatile sum = new int(15);
        delete sum;
        printf("%d\\n", *sum);  // <-"""),
    cpp("new-too-small", "WA", "past the end of a block of 8 bytes", """
        int n; scanf("%d", &n);
        int* a = new int[n - 1];
        for (int i = 0; i < n; i++) scanf("%d", &a[i]);  // <-
        printf("%d\\n", a[0]);"""),
    cpp("failed-assertion", "RE", "n > 3 does not hold", READ + "assert(n > 3);  // <-", before="#include <cassert>"),
    c("scanf-without-ampersand", "RE WA", "&", """
        int n = 0;
        scanf("%d", n);  // <-
        printf("%d\\n", 100 / n);"""),
    c("scanf-through-a-wild-pointer", "RE", "outside the program's memory", """
        int *volatile a = (int *)0x10000000;
        scanf("%d", &a[1]);  // <-"""),
    c("string-too-short", "WA RE", "past the end of word", """
        char word[2];
        scanf("%s", word);  // <-
        puts(word);""", problem="pair"),
    c("double-with-percent-d", "WA", "%d prints whole numbers", READ + 'printf("%d\\n", (a[0] + a[1]) / 2.0);  // <-',
      problem="mean"),
    c("assignment-as-condition", "WA", "to compare, write ==", READ + dedent("""
        if (n = 0) printf("%d\\n", a[0] + a[1] + a[2]);  // <-
        else puts("0");""")),
    c("semicolon-after-for", "WA", "runs just once", READ + dedent("""
        int i, sum = 0;
        for (i = 0; i < n; i++);  // <-
          sum += a[0];
        printf("%d\\n", sum);""")),
    c("double-read-as-float", "WA", "type float, but the variable's type is double", """
        double a = 0, b = 0;
        scanf("%f %f", &a, &b);  // <-
        printf("%.0f\\n", a + b);""", problem="pair"),
    cpp("array-sized-before-reading", "WA RE", "is used on line 4 before it gets one", """
        int n;  // <-
        int a[n];
        scanf("%d", &n);
        for (int i = 0; i < n; i++) scanf("%d", &a[i]);
        printf("%d\\n", a[0]);""", tool="valgrind"),
    c("huge-local-array", "RE MLE", "local array of this function is too large", """
        volatile int a[200000000];
        a[0] = 15;
        printf("%d\\n", a[0]);"""),
    c("scanf-loop-without-end", "TLE", "scanf returns -1", """
        int x, sum = 0;
        while (scanf("%d", &x)) sum ^= x;  // <-
        printf("%d\\n", sum);"""),
    cpp("waits-for-a-sentinel", "TLE OLE", "waits for more input", """
        for (int x = 1; x != 0;) cin >> x;""", before=STREAMS),
    cpp("integer-division", "WA", "Only the fraction is missing: 4 instead of 4.5",
        READ + 'printf("%d\\n", (a[0] + a[1]) / 2);', problem="mean"),
    cpp("total-in-a-double", "WA", "3e+09 instead of 3000000000", READ + 'printf("%g\\n", 1.0 * a[0] + a[1]);',
        problem="big-total"),
    cpp("prompt", "WA", 'prints "Enter n:"', 'printf("Enter n: ");  // <-\n' + READ + 'puts("15");'),
    cpp("debug-lines", "WA", "3 extra lines", READ + dedent("""
        for (int i = 0; i < n; i++) printf("i=%d\\n", i);  // <-
        puts("15");""")),
    cpp("last-line-missing", "WA", "More was expected", 'puts("4\\n5");  // <-', problem="sorted"),
    cpp("freopen", "WA RE", "no file total.in", """
        freopen("total.in", "r", stdin);  // <-
        int n = 0; scanf("%d", &n); printf("%d\\n", n);"""),
    cpp("freopen-unless-online", "WA", "writes to total.out", """
        #ifndef ONLINE_JUDGE
        freopen("total.out", "w", stdout);  // <-
        #endif
        puts("15");"""),
    cpp("file-named-cin", "WA", "no file data.txt", """
        std::ifstream cin("data.txt");  // <-
        int n = 0; cin >> n; printf("%d\\n", n);""", before="#include <fstream>"),
    cpp("missing-semicolon", "CE", "semicolon is missing", 'int n = 3  // <-\n\nprintf("%d", n);'),
    cpp("gets", "CE", "use fgets", "char line[99];\ngets(line);  // <-"),
    cpp("windows-header", "CE", "only on Windows", "", before="#include <windows.h>  // <-"),
    cpp("no-break-space", "CE", "no-break space (U+00A0)", "int\u00a0n = 3;  // <-"),
    cpp("full-width-semicolon", "CE", "type ; instead", 'puts("十五，")；  // <-'),
    cpp("curly-quotes", "CE", 'only looks like "', "puts(“15”);  // <-"),
    cpp("without-std", "CE", "Write std::cout", "cout << 15;  // <-", before="#include <iostream>"),
    cpp("cin-with-wrong-arrows", "CE", "cin reads with >>", "int n;\ncin << n;  // <-", before=STREAMS),
    cpp("sort-without-order", "CE", "define operator<", "Point points[3];\nstd::sort(points, points + 3);  // <-",
        before="#include <algorithm>\nstruct Point { int x; };"),
    cpp("declared-only", "CE", "solve() is used, but defined in none", "solve();", before="void solve();"),
    cpp("missing-brace", "CE", "} is missing", "for (;;) {"),
]

NUMBERS = "n = int(input())\na = list(map(int, input().split()))\n"

PYTHON = [
    python("two-numbers-on-a-line", "RE", "Split it first", "a = int(input())  # <-", problem="pair"),
    python("one-input-too-many", "RE", "waits for more input", NUMBERS + "input()  # <-"),
    python("off-by-one", "RE", "past the end", NUMBERS + "print(sum(a[i] for i in range(1, n + 1)))  # <-"),
    python("assign-to-empty-list", "RE", "append does", "a = []\na[0] = 1  # <-"),
    python("division-by-zero", "RE", "divisor is zero", "print(mean([]))", before="""
        def mean(a):
            return sum(a) / len(a)  # <-"""),
    python("misspelt-name", "RE", "Nothing called totl", "total = 15\nprint(totl)  # <-"),
    python("range-of-text", "RE", "Text is used as a number", "n = input()\nfor i in range(n):  # <-\n    pass"),
    python("adding-text", "RE", "Text is used as a number", "input()\nprint(sum(input().split()))  # <-"),
    python("joining-a-number", "RE", "cannot join text and a value of type int", "print('' + 15)  # <-"),
    python("float-index", "RE", "// does not", NUMBERS + "print(a[n / 2])  # <-"),
    python("too-few-names", "RE", "more values than the 2", "input()\na, b = input().split()  # <-"),
    python("missing-key", "RE", "The key 4 is not there", "count = {}\ncount[4] += 1  # <-"),
    python("none-joined-to-a-list", "RE", "right of + is None", NUMBERS + "print([0] + a.sort())  # <-"),
    python("sort-returns-none", "RE", "The value is None", NUMBERS + "a = a.sort()\nprint(a[0])  # <-"),
    python("indexing-a-map", "RE", "list(map(", "a = map(int, input().split())\nprint(a[0])  # <-"),
    python("variable-named-sum", "RE", "a function's name", NUMBERS + "sum = 0\nprint(sum(a))  # <-"),
    python("global-in-function", "RE", "declare it global", "add()",
           before="total = 0\ndef add():\n    total += 1  # <-"),
    python("python-2-input", "RE", "Python 3", "n = raw_input()  # <-"),
    python("missing-module", "RE", "helpers is neither installed", "import helpers  # <-"),
    python("error-inside-the-library", "RE", "StatisticsError", "import statistics\nstatistics.mean([])  # <-"),
    python("missing-file", "RE", "no file input.txt", "data = open('input.txt').read()  # <-"),
    python("endless-recursion", "RE MLE", "setrecursionlimit", "print(total(3))", before="""
        def total(n):
            return n + total(n - 1)  # <-"""),
    python("endless-recursion-in-a-thread", "RE", "recursion reaches its end", """
        import threading
        threading.Thread(target=total, args=[3]).start()""", before="""
        def total(n):
            return n + total(n - 1)  # <-"""),
    python("exception-in-a-thread", "RE", "divisor is zero", """
        import threading
        def main():
            print(15 // 0)  # <-
        threading.Thread(target=main).start()"""),
    python("prompt", "WA", 'prints "How many?"', "n = input('How many? ')  # <-\nprint(15)"),
    python("label", "WA", 'prints "The total is"', NUMBERS + "print(f'The total is {sum(a)}')  # <-"),
    python("debug-line", "WA", "standard error", NUMBERS + "print('a =', a)  # <-\nprint(sum(a))"),
    python("printing-none", "WA", "returns nothing", "print(print(15))"),
    python("printing-a-list", "WA", "print(*values)", NUMBERS + "print(sorted(a))", problem="sorted"),
    python("true-division", "WA", "15.0 instead of 15", "print(30 / 2)"),
    python("joined-as-text", "WA", "joined as text", "a, b = input().split()\nprint(a + b)", problem="pair"),
    python("unsorted", "WA", "wrong order", NUMBERS + "print(*a, sep='\\n')", problem="sorted"),
    python("main-never-called", "WA", "never called", "def main():  # <-\n    print(15)"),
    python("print-statement", "CE", "print is a function", "print 15  # <-"),
    python("missing-colon", "CE", "expected ':'", "if True  # <-\n    print(15)"),
    python("missing-indent", "CE", "indented further", "for i in range(3):\nprint(i)  # <-"),
    python("tabs-and-spaces", "CE", "only spaces", "if True:\n        a = 1\n\tb = 2  # <-"),
    python("full-width-bracket", "CE", "type ( instead", "print（15)  # <-"),
]

ARRAY = "int n = in.nextInt();\nint[] a = new int[n];\nfor (int i = 0; i < n; i++) a[i] = in.nextInt();\n"

JAVA = [
    java("off-by-one", "RE", "Index 3 of an array of 3", ARRAY + "System.out.println(a[n]);  // <-"),
    java("empty-list", "RE", "it is empty", "new ArrayList<Integer>(3).set(0, 1);  // <-"),
    java("char-at-length", "RE", "outside the string", "String s = in.next();\ns.charAt(s.length());  // <-"),
    java("division-by-zero", "RE", "divisor is zero", "mean(15, 0);", before="""
        static int mean(int sum, int n) {
          return sum / n;  // <-
        }"""),
    java("array-of-nulls", "RE", "is null", "int[][] rows = new int[3][];\nrows[0][0] = 1;  // <-"),
    java("missing-key", "RE", "getOrDefault", "Map<Integer, Integer> m = new HashMap<>();\nint c = m.get(4);  // <-"),
    java("one-input-too-many", "RE", "waits for more input", ARRAY + "in.nextInt();  // <-"),
    java("second-scanner", "RE", "Use one Scanner", "in.nextInt();\nnew Scanner(System.in).nextInt();  // <-"),
    java("next-line-after-next-int", "RE", "empty rest", "in.nextInt();\nInteger.parseInt(in.nextLine());  // <-"),
    java("parsing-a-whole-line", "RE", "Split it", "Integer.parseInt(in.nextLine());  // <-", problem="pair"),
    java("removing-while-iterating", "RE", "removeIf", """
        List<Integer> a = new ArrayList<>(List.of(4, 5, 6));
        for (Integer x : a) a.remove(x);  // <-"""),
    java("wrong-format", "RE", "%d cannot print a value of type Double", 'System.out.printf("%d", 4.5);  // <-'),
    java("missing-file", "RE", "no file input.txt", 'new Scanner(new java.io.File("input.txt"));  // <-'),
    java("endless-recursion", "RE MLE", "recursion reaches its end", "total(3);", before="""
        static int total(int n) {
          return n + total(n - 1);  // <-
        }"""),
    java("endless-recursion-in-a-thread", "RE", "recursion reaches its end",
         'new Thread(null, () -> total(3), "deep", 1 << 24).start();', before="""
        static int total(int n) {
          return n + total(n - 1);  // <-
        }"""),
    java("exception-in-a-thread", "RE", "Index 3 of an array of 3", """
        int[] a = new int[3];
        new Thread(() -> System.out.println(a[3])).start();  // <-"""),
    java("int-overflow", "WA", "Use long", ARRAY + "System.out.println(a[0] + a[1]);", problem="big-total"),
    java("integer-division", "WA", "4.0 instead of 4.5", "System.out.println((double) (9 / 2));", problem="mean"),
    java("printing-an-array", "WA", "address", ARRAY + "System.out.println(a);", problem="sorted"),
    java("prompt", "WA", 'prints "Enter n:"', 'System.out.println("Enter n:");  // <-\nSystem.out.println(15);'),
    java("never-flushed", "WA", "flush()", """
        java.io.PrintWriter out = new java.io.PrintWriter(System.out);  // <-
        out.println(15);"""),
    java("missing-semicolon", "CE", "';' expected", "int n = 3  // <-"),
    java("lower-case-string", "CE", "capital S", "string s = in.next();  // <-"),
    java("method-not-static", "CE", "Declare the method solve() static", "solve();  // <-", before="void solve() {}"),
    java("uninitialised", "CE", "Give sum a value", "int sum;\nsum += 1;  // <-"),
    java("long-into-int", "CE", "store it in a long", "int n = in.nextLong();  // <-"),
    java("length-of-string", "CE", "length()", "int n = in.next().length;  // <-"),
    java_file("missing-import", "CE", "import java.util.Scanner", """
        public class Homework {
          Scanner in;  // <-
        }"""),
    java_file("main-not-static", "RE", "public static void main", """
        public class Main {
          public void main(int[] args) {}
        }"""),
    java_file("class-in-a-package", "RE", "divisor is zero", """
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
    program(f"decoys-{verdict}", verdict, "", body % error)
    for program, body in [(cpp, DECOYS), (python, PYTHON_DECOYS), (java, JAVA_DECOYS)]
    for verdict, error in [("AC", 0), ("WA", 1)]
] + [
    c("warnings-about-code-that-works", "WA", "", """
        char word[9]; long first; int n, sum = 0, unused;
        scanf("%s %lld", &word, &first);
        if (n = atoi(word)) sum = first; sum++;
        for (int i = 0; i < n; i++) sum++; sum++;
        int copy = unused;
        printf("%d\\n", sum + sizeof word);"""),
    c("slow-after-reading-everything", "TLE", "", "while (getchar() != EOF) {}\nfor (volatile int i = 0;; i = 1) {}"),
    c("deep-recursion-and-a-wrong-sum", "WA", "", 'printf("%d\\n", depth(2000000));',
      before="int depth(int n) { volatile int here = 1; return n ? depth(n - 1) + here : 0; }"),
]
