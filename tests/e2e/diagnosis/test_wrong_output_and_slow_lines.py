"""Diagnosis watches a program run: which line printed a wrong character, and where the time went."""

import pytest

from harness import need, thorough
from mistakes import ARRAY, NUMBERS, PROBLEMS, READ, STREAMS, c, cpp, java, python

UNHURRIED = ["--diagnosis-time", "1min"]  # A busy machine must not cut a probe short.
QUICK = {"problems/quick/problem.yaml": 'limits: {time: 200ms, output: 1MiB}\ntests: [{in: "3\\n4 5 6", out: "15"}]'}

PRINTING = [
    c("two-prints", "WA", "printing-line", 'first wrong character, the "4" in "14"',
      READ + 'printf("1");\nputchar(48 + a[0]);  // <-'),
    cpp("unsynchronised", "WA", "wrong-spacing", 'Print a newline after "5"', """
        ios::sync_with_stdio(false);
        cout << 4 << endl;
        cout << 5;  // <-
        cout << 6 << '\\n';""", before=STREAMS, problem="sorted"),
    python("helper", "WA", "printing-line",
           "The call came from line 4", "show(4)\nshow(7)", problem="sorted", before="""
        def show(value):
            print(value)  # <-"""),
    python("same-text-twice", "WA", "prompt-or-label", "This line printed it", """
        if input() == "0":
            print("total")
        else:
            print("total")  # <-
        print(15)"""),
    python("two-answers", "WA", "prompt-or-label", "no part of this test's answer. If that is a prompt", """
        print(15, end=" ")
        print("Impossible")  # <-"""),
    java("space", "WA", "wrong-spacing", 'Print a newline after "5", not a space', """
        System.out.println(4);
        System.out.printf("%d ", 5);  // <-
        System.out.println(6);""", problem="sorted"),
]

BISECTION = "int low = 0, high = n;\nwhile (low < high) {  // <-\n  int middle = (low + high) / 2;\n"

TIME = [
    c("flood", "OLE TLE", "endless-loop", "nothing in it changes i or n",
      READ + "int i = 0;\nwhile (i < n) putchar(46);  // <-"),
    c("bisection", "TLE", "endless-loop", "came back to the same point", READ + BISECTION
      + '  if (a[middle] < 6) low = middle;\n  else high = middle;\n}\nprintf("%d", low);'),
    cpp("recursion", "TLE", "hot-spot", "in ways, which calls itself", READ + 'printf("%ld", ways(20 * n));', before="""
        long ways(int n) {  // <-
          return n < 2 ? 1 : ways(n - 1) ^ (ways(n - 2) * 3);
        }"""),
    python("no-step", "TLE", "endless-loop", "nothing in it changes i or n",
           NUMBERS + "i = s = 0\nwhile i < n:  # <-\n    s += a[i]"),
    python("outer-loop", "TLE", "endless-loop", "every variable as it was", NUMBERS + """while n > 0:  # <-
    for i in range(50):
        k = i * i
    if n % 2:
        n -= 1"""),
    python("same-values-but-finite", "TLE", "hot-spot", "inside the loop on line 1", """
        for same in "a" * 10**7:
            i = 0
            while i < 50:  # <-
                i += 1"""),
    java("no-step", "TLE", "endless-loop", "nothing in it changes i or n",
         ARRAY + "long i = 0, sum = 0;\nwhile (i < n) {  // <-\n  sum += a[0];\n}"),
    java("nested", "TLE", "hot-spot", "inside the loop on line 6", """
        long sum = 1;
        for (int i = 0; i < 1000000; i++) {
          for (int j = 0; j < 1000000; j++) {  // <-
            sum = sum * 31 % (j + 7);
          }
        }
        System.out.println(sum);"""),
]


def findings_of(judge, mistake, problem, files=None):
    need(*["javac"] * (mistake.language == "java"))
    judge.write({**PROBLEMS, **QUICK, **(files or {}), mistake.file: mistake.source.encode()})
    result = judge.json("run", mistake.file, "-p", problem, *UNHURRIED, exit=1)
    assert result["verdict"] in mistake.verdict.split(), result
    return result["findings"]


@thorough
@pytest.mark.parametrize("mistake", PRINTING + TIME, ids=lambda one: f"{one.language}-{one.name}")
def test_the_watcher_names_the_line(judge, mistake):
    findings = findings_of(judge, mistake, "quick" if mistake in TIME else mistake.problem)
    assert [(found["kind"], found["line"]) for found in findings if mistake.words in found["text"]] == [
        (mistake.kind, mistake.line)], findings


def test_a_slow_program_is_not_called_stuck(judge):
    slow = python("slow", "TLE", "", "", "import time\nwhile time.process_time() < 0.35:  # <-\n    pass\nprint(15)")
    finding = findings_of(judge, slow, "quick")[0]
    assert (finding["kind"], finding["line"]) == ("hot-spot", slow.line)
    assert "slow, but not stuck" in finding["text"] and "with the right answer" in finding["text"]


@pytest.mark.parametrize("body", [
    "import os\nos.write(1, b'1')\nprint(6)\nprint('7')",
    "import io, sys\nout = io.TextIOWrapper(sys.stdout.buffer)\nout.write('16')\nout.flush()",
])
def test_output_that_gets_past_the_watcher_is_put_on_no_line(judge, body):
    findings = findings_of(judge, python("unseen", "WA", "", "", body), "total")
    assert not [found for found in findings
                if found["kind"] == "printing-line" or (found["kind"] == "wrong-spacing" and "line" in found)]


def test_an_endless_loop_is_found_in_a_called_function(judge):
    judge.write({"p/problem.yaml": "limits: {time: 200ms}\ntests: [{call: 'halve(6)', returns: '0'}]",
                 "a.py": "def halve(n):\n    while n:\n        n = (n + 1) // 2\n    return n\n"})
    finding = judge.json("run", "a.py", "-p", "p", exit=1)["findings"][0]
    assert (finding["kind"], finding["line"]) == ("endless-loop", 2)


@pytest.mark.parametrize("call, wanted, source, line, words", [
    ("f([1, 2, 1, 3])", "[1, 2, 3]", "kept = []\n for x in a:\n  kept.append(x)\n kept.append(9)\n return kept", 4,
     "Line 6 returned kept. Its first wrong item, 1 at index 2, was there after this line."),
    ("f(4)", "9", "b = 1\n b += a\n c = 2\n return b", 3, "the last to change b, which line 5 returned"),
    ("f(4)", "9", "if a > 2:\n  return a - 1\n return a", 3, "This line returned the wrong value."),
    ("f([4])", "[9]", "if a:\n  return a\n a = []", 3, "This line returned the wrong value."),
    ("f(4) + 1000", "9", "return a", None, ""),
], ids=["item", "number", "expression", "parameter", "not the function's value"])
def test_a_wrong_value_is_traced_to_the_line_that_made_it(judge, call, wanted, source, line, words):
    judge.write({"problems/course.yaml": "small_changes: none", "a.py": f"def f(a):\n {source}\n".encode(),
                 "problems/p/problem.yaml": f"tests: [{{call: '{call}', returns: '{wanted}'}}]"})
    findings = judge.json("run", "a.py", *UNHURRIED, exit=1)["findings"]
    assert [(found["kind"], found["line"], words in found["text"]) for found in findings[:1]] == [
        ("returning-line", line, True)] * bool(line)


def test_growth_is_measured_beside_the_reference(judge):
    judge.write({
        "p/problem.yaml": """
            limits: {time: 200ms}
            reference: right.c
            stress: {generate: "size.py {size} {seed}", size: [100, 6400]}
            tests: [{in: 100000}]""",
        "p/size.py": "import sys\nprint(sys.argv[1])",
        "p/right.c": c("", "", "", "", 'puts("1");').source,
        "a.c": c("", "", "", "", """
            double n; scanf("%lf", &n);
            while (clock() < n * n / 100) {}
            puts("1");""", before="#include <time.h>").source})
    findings = judge.json("run", "a.c", "-p", "p", *UNHURRIED, exit=1)["findings"]
    assert findings[0]["line"] == 6
    assert findings[1]["kind"] == "steep-growth" and findings[1]["values"]["reference_larger"] in findings[1]["text"]


def test_a_hidden_test_is_not_watched_for_the_student(judge):
    judge.write({"p/problem.yaml": "tests: [{in: 987654, out: 1, hidden: true}]", "a.py": "print(input())"})
    assert judge.json("run", "a.py", "-p", "p", exit=1)["findings"] == []
    assert "987654" in judge.json("run", "a.py", "-p", "p", "--reveal", exit=1)["findings"][0]["text"]


@pytest.mark.parametrize("data, is_marked", [(b"1 2", True), (b"1 2\n", False)])
def test_an_input_without_a_final_newline_is_marked(judge, data, is_marked):
    judge.write({"p/problem.yaml": "tests: [{files: '*.in', verbatim: true}]",
                 "p/a.in": data, "p/a.ans": "3", "a.py": "print(4)"})
    assert ("Input (no newline at its end)" in judge("run", "a.py", "-p", "p", exit=1).stdout) == is_marked
