"""Tests that call one function of a submission, in each language that has a driver."""

import pytest

from classroom import verdicts_by_test
from harness import need
from messages import Containing, Message, causes, judge_error

CALLS = """
    tests:
      - {{name: right, call: "sqr(9)", returns: "81"}}
      - {{name: wrong, call: "sqr(-3)", returns: "9"}}
      - {{name: missing, call: "cube(2)", returns: "8"}}
      - {{name: misfit, call: "half(8, 2)", returns: "4"}}
      - {{name: printing, call: "greet()", returns: "{nothing}", out: hello}}
      - {{name: truth, setup: "{declare}n = 4;", call: "even(n)", returns: "{true}"}}
      - {{name: leaving, call: "leave()", returns: "1"}}
"""
NOT_DEFINED = "needs something that the code does not define"

# Each has a leftover main that reads input, and prints while it is called.
PROGRAMS = {
    "c": ("gcc", {}, """
        #include <stdio.h>
        #include <stdlib.h>
        static int sqr(int n) { puts("debug"); return n * abs(n); }
        int half(int n) { return n / 2; }
        void greet(void) { puts("hello"); }
        int even(int n) { return n % 2 == 0; }
        int leave(void) { puts("1"); exit(0); }
        int main(void) { int n; while (scanf("%d", &n) != 1) {} printf("%d", sqr(n)); }
    """),
    "cpp": ("g++", {}, """
        #include <cstdio>
        #include <cstdlib>
        int cube(int n);
        int sqr(int n) { std::puts("debug"); return n * std::abs(n); }
        int half(int n) { return n / 2; }
        void greet() { std::puts("hello"); }
        bool even(int n) { return n % 2 == 0; }
        int leave() { std::puts("1"); std::exit(0); }
        int main() { int n; while (std::scanf("%d", &n) != 1) {} }
    """),
    "py": ("python3", {"nothing": "None", "declare": "", "true": "True"}, """
        def sqr(n):
            print("debug")
            return n * abs(n)
        print("Type a number")
        print(sqr(int(input())))
        def half(n): return n // 2
        def greet(): print("hello")
        def even(n): return n % 2 == 0
        def leave():
            print(1)
            raise SystemExit
    """),
    "java": ("javac", {}, """
        public class Homework {
          public static int sqr(int n) { System.out.println("debug"); return n * Math.abs(n); }
          static int half(int n) { return n / 2; }
          static void greet() { System.out.println("hello"); }
          boolean even(int n) { return n % 2 == 0; }
          static int leave() { System.out.println(1); System.exit(0); return 1; }
          public static void main(String[] words) { new java.util.Scanner(System.in).nextInt(); }
        }
    """),
    "js": ("node", {"nothing": "undefined", "declare": "const "}, """
        const sqr = (n) => { console.log("debug"); return n * Math.abs(n); };
        const half = 4;
        console.log("Type a number");
        console.log(sqr(require("fs").readFileSync(0, "utf8").match(/\\d+/)[0]));
        function greet() { console.log("hello"); }
        function even(n) { return n % 2 === 0; }
        function leave() { console.log(1); process.exit(0); }
    """),
}


def results_by_name(result):
    return {test["name"]: test for test in result["tests"]}


@pytest.mark.parametrize("extension", PROGRAMS)
def test_a_fault_costs_only_the_calls_that_meet_it(judge, extension):
    tool, words, source = PROGRAMS[extension]
    need(tool)
    judge.write({"problems/p/problem.yaml": CALLS.format(**{"nothing": "", "declare": "int ", "true": "true", **words}),
                 f"answer.{extension}": source})
    result = judge.json("run", f"answer.{extension}", "--no-diagnosis")
    assert verdicts_by_test(result) == {"right": "AC", "wrong": "WA", "missing": "WA", "misfit": "WA", "printing": "AC",
                                        "truth": "AC", "leaving": "RE"}, result
    tests = results_by_name(result)
    assert tests["wrong"]["message"] == "sqr(-3) returned -9, but should return 9"
    assert {name: causes(test) for name, test in tests.items() if causes(test)} == {
        "wrong": [Message("wrong-value", call="sqr(-3)", got="-9", expected="9")],
        "missing": [Message("unusable-call", call="cube(2)", why=Containing(start=NOT_DEFINED))],
        "misfit": [Message("unusable-call", call="half(8, 2)", why=Containing(start="does not fit the code"))],
        "leaving": [Message("early-exit", what="the call")]}


@pytest.mark.parametrize("extension, base, other, source", [
    ("py", "LookupError", "ValueError", "def top(n): return [][n]"),
    ("cpp", "logic_error", "std::runtime_error",
     "#include <vector>\nint top(int n) { return std::vector<int>().at(n); }"),
    ("java", "RuntimeException", "ArithmeticException", "class A { static int top(int n) { return new int[]{}[n]; } }"),
    ("js", "Error", "TypeError", "export function top(n) { throw new RangeError('empty'); }"),
])
def test_an_exception_matches_its_class_and_its_bases(judge, extension, base, other, source):
    need(PROGRAMS[extension][0])
    judge.write({f"a.{extension}": source, "problems/p/problem.yaml": f"""
        tests:
          - {{name: base, call: top(1), raises: {base}}}
          - {{name: other, call: top(2), raises: "{other}"}}
          - {{name: value, call: top(3), returns: 1}}
          - {{name: missing, call: absent(), raises: {base}}}
    """})
    result = judge.json("run", f"a.{extension}", "--no-diagnosis")
    assert verdicts_by_test(result) == {"base": "AC", "other": "WA", "value": "RE", "missing": "WA"}, result


def test_a_call_reaches_a_private_method_of_java(judge):
    need("javac")
    judge.write({"problems/p/problem.yaml": "tests: [{call: twice(4), returns: 8}, {call: thrice(4), returns: 12}]",
                 "A.java": "class A { private int two = 2; private static int twice(int n) { return 2 * n; }\n"
                           "private int thrice(int n) { return two * n + n; } }"})
    assert judge.json("run", "A.java")["verdict"] == "AC"


MEAN = "def mean(items):\n    return sum(items) / len(items)\n"


def test_the_reference_supplies_the_outcomes_and_a_kit_holds_the_visible_ones(judge):
    judge.write({"problems/p/solution.py": MEAN, "a.py": MEAN.replace(" / ", " // "), "problems/p/problem.yaml": """
        reference: solution.py
        tests:
          - {name: whole, call: "mean([2, 4])", compare: {float: 0.001}}
          - {name: empty, call: "mean([])"}
          - {name: quiet, call: "mean([1.0])", out: ""}
          - {name: secret, call: "mean([7001, 7002])", hidden: true}
    """})
    judge("verify", exit=0)
    visible = {"whole": "AC", "empty": "AC", "quiet": "AC"}
    assert verdicts_by_test(judge.json("run", "a.py")) == {**visible, "secret": "WA"}
    assert "7001" not in judge("run", "a.py", "-v").stdout
    judge("pack", "--out", "kit", exit=0)
    assert not [file for file in (judge.folder / "kit").rglob("*") if file.is_file() and b"7001" in file.read_bytes()]
    assert verdicts_by_test(judge.json("run", "../a.py", cwd=judge.folder / "kit")) == visible


def test_a_call_that_the_reference_cannot_make_is_the_problems_fault(judge):
    judge.write({"problems/p/solution.py": MEAN, "a.py": MEAN,
                 "problems/p/problem.yaml": "reference: solution.py\ntests: [{call: 'maen([1])'}]"})
    result = judge.json("run", "a.py", exit=3)
    assert result["verdict"] == "JE" and causes(result) == [judge_error("maen")]


def test_the_compiler_quotes_no_hidden_call(judge):
    need("gcc")
    judge.write({"problems/p/problem.yaml": "tests: [{call: 'sqr(7001)', returns: 49014001, hidden: true}]",
                 "broken.c": "int sqr(int n) { return n * n }", "misfit.c": "int sqr(char* n) { return *n; }"})
    broken = judge("run", "broken.c", "-v", exit=1).stdout
    assert "CE" in broken and "broken.c:1" in broken
    assert "7001" not in broken + judge("run", "misfit.c", "--format", "json", exit=1).stdout


def test_a_header_alone_is_a_submission(judge):
    need("g++")
    judge.write({"problems/p/problem.yaml":
                 "tests: [{setup: 'Pair<int> p{1, 2};', call: 'p.both()', returns: '[1, 2]'}]",
                 "pair.hpp": "#include <vector>\n"
                             "template <class T> struct Pair { T a, b; std::vector<T> both() { return {a, b}; } };"})
    judge("run", "pair.hpp", exit=0)


@pytest.mark.parametrize("item, complaint", [
    ("{returns: 1}", "go only with 'call'"),
    ("{call: f(), returns: 1, raises: E}", "cannot both return and raise"),
    ("{call: f(), returns: [1, 2]}", "put the value in quotes"),
    ("{call: f(), returns: 1, generate: a.py}", "'generate' does not go with 'call'"),
    ("{call: f(), returns: '(', compare: regex}", "pattern"),
    ("{call: {pyhton: f()}, returns: 1}", "did you mean 'python'?"),
    ("{call: {python: f()}, setup: {java: x}, returns: 1}", "no form for this language"),
    ("{call: f(), defines: [g], returns: 1}", "does not use 'g'"),
    ("{call: f()}", "has no answer"),
])
def test_a_mistaken_item_is_refused_with_its_line(judge, item, complaint):
    judge.write({"problems/p/problem.yaml": f"tests:\n  - {item}\n", "a.py": ""})
    error = judge("run", "a.py", exit=2).stderr
    assert "problem.yaml:2:" in error and complaint in " ".join(error.split())


@pytest.mark.parametrize("name, source", [("a.py", ""), ("a.c", "#include <stdlib.h>\nint other;")])
def test_the_library_does_not_answer_for_a_missing_function(judge, name, source):
    judge.write({"problems/p/problem.yaml": "tests: [{call: abs(-2), returns: 2}]", name: source})
    assert causes(judge.json("run", name, "--no-diagnosis")) == [
        Message("unusable-call", call="abs(-2)", why=f"{NOT_DEFINED}: abs")]


def test_flags_that_are_too_old_for_the_driver_are_a_judge_error(judge):
    judge.write({"p/problem.yaml": "languages: {cpp: {flags: -std=c++98}}\ntests: [{call: 'f()', returns: '1'}]",
                 "a.cpp": "int f() { return 1; }"})
    result = judge.json("run", "a.cpp", "-p", "p", exit=3)
    assert result["verdict"] == "JE" and causes(result) == [judge_error("need C++11 or later", "-std=c++98")]
