"""A call reaches the student's own function, whatever else the hand-in or the library holds."""

import pytest

from harness import need, thorough
from messages import Containing, Message, causes

ADD = "def add(a, b): return a + b\n"


def results(judge, tests, files, **problem_files):
    judge.write({"problems/adder/problem.yaml": tests, **{f"class/{name}": text for name, text in files.items()},
                 **{f"problems/adder/{name}.py": text for name, text in problem_files.items()}})
    return {student["id"]: student["results"][0] for student in judge.json("grade", "class")["students"]}


def verdicts(result):
    return " ".join(test["verdict"] for test in result["tests"])


def failures(graded):
    return {who: result["message"] for who, result in graded.items() if result["verdict"] != "AC"}


def test_python_finds_the_function_in_any_shape_of_hand_in(judge):
    assert failures(results(judge, "tests: [{call: 'sorted([add(2, 3)])', returns: '[5]'}]", {
        "loop/adder.py": "while True:\n try:\n  n = int(input())\n  break\n except:\n  print('again')\n" + ADD,
        "package/lab/__init__.py": "", "package/lab/util.py": "def plus(a, b): return a + b\nprint(input())",
        "package/lab/adder.py": "from .util import plus\ndef add(a, b): return plus(a, b)",
        "variable/adder.py": ADD + "sorted = [1]\nexit()", "variable/main.py": "import adder\nadd = adder.add(1, 1)",
        "stub/adder.py": ADD, "stub/aa.py": "def add(a, b): pass",
        "namesakes/adder.py": ADD, "namesakes/keyword.py": "", "namesakes/operator.py": "X = 1",
        "namesakes/types.py": "X = 1",
    })) == {}


@thorough
def test_a_file_named_like_a_backup_has_its_own_function(judge):
    assert failures(results(judge, "tests: [{call: 'add(2, 3)', returns: 5}, {call: 'deep_copy(1)', returns: 1}]", {
        "ann/adder.py": ADD, "ann/deep_copy.py": "def deep_copy(x): return x"})) == {}


@thorough
def test_a_choice_between_two_definitions_that_costs_points_is_held(judge):
    graded = results(judge, "tests: [{call: 'add(2, 3)', returns: 5}]", {
        "ann/adder/one.py": "def add(a, b): return 1", "ann/adder/two.py": "def add(a, b): return 2",
        "bob/adder.py": "def add(a, b): return 1", "bob/two.py": ADD})
    assert (graded["ann"]["held"], graded["bob"]["score"]) == (True, 0)


@thorough
def test_streams_that_a_file_binds_early_are_the_tests(judge):
    need("node")
    assert failures(results(judge, "tests: [{call: ask(), in: '7', returns: '7', out: hi}]", {
        "readline/adder.py": "import sys\ninput = sys.stdin.readline\ndef ask(): print('hi'); return int(input())",
        "from/adder.py": "from sys import stdin, stdout\nstdout.write('early')\n"
                         "def ask(): stdout.write('hi'); return int(stdin.read())",
        "bound/adder.js": 'const w = process.stdout.write.bind(process.stdout); w("early");\n'
                          'function ask() { w("hi"); return +require("fs").readFileSync(0, "utf8"); }',
    })) == {}


def test_a_built_in_answers_for_no_function_of_the_references_in_a_kit_either(judge):
    graded = results(judge, """
        reference: right.py
        tests: [{setup: "xs = [1, 2]", call: "max(xs)"}, {call: "max([len(twice([1]))])"}]
        """, {"half/adder.py": "from builtins import max\nxs = 1\ndef twice(a): return a * 2"},
        right="def max(a): return a[-1]\ndef twice(a): return a + a")
    assert [causes(test) for test in graded["half"]["tests"]] == [
        [Message("unusable-call", why=Containing("does not define: max"))]] * 2
    judge("pack", "--out", "kit", exit=0)
    assert verdicts(judge.json("run", "class/half", "--problems", "kit/problems", "--no-diagnosis")) == "WA WA"


@thorough
@pytest.mark.parametrize("name, tool, tests, source, wanted", [
    ("a.py", "python3", "{setup: 'xs = [1]', call: sum(xs), returns: 1}, {call: sqrt(4), returns: 2}",
     "from math import *\nsum = 0", "WA WA"),
    ("a.c", "gcc", """{call: 'strlen("abc")', returns: 3}, {call: "isdigit('x')", returns: 0},
                      {call: 'pow(2, 3)', returns: 8}, {call: abs(-2), returns: 2}, {call: 'name()', returns: ann}""",
     "#include <stddef.h>\nsize_t strlen(const char* s) { return 99; }\nint isdigit(int c) { return 99; }\n"
     'double pow(double x, double y) { return 99; }\nint abs(int);\nconst char* name(void) { return "ann"; }',
     "WA WA WA WA AC"),
    ("a.cpp", "g++", "{call: 'gcd(4, 6)', returns: 2}, {call: 'lcm(4, 6)', returns: 12}, {call: abs(-2), returns: 2}",
     "#include <cstdlib>\n#include <numeric>\nusing namespace std;\nlong gcd(long a, long b) { return 99; }\n"
     "int abs(int n) { return 99; }\nint main() { return lcm(1, 2); }", "WA WA WA"),
    ("A.java", "javac", "{setup: 'Stack<Integer> s = new Stack<>();', call: s.push(1), returns: 1}",
     "class A { static int f() { return 1; } }", "WA"),
    ("a.js", "node", "{call: parseInt('1'), returns: 1}, {call: 'String(double(2))', returns: 4}",
     "exports.double = (n) => 2 * n;", "WA AC"),
], ids=lambda value: value if value.startswith(("a.", "A.")) else "")
def test_the_library_answers_for_nothing(judge, name, tool, tests, source, wanted):
    need(tool)
    judge.write({"problems/p/problem.yaml": f"tests: [{tests}]", name: source})
    result = judge.json("run", name, "--no-diagnosis")
    assert verdicts(result) == wanted, result


@thorough
@pytest.mark.parametrize("extension, tool", [("c", "gcc"), ("cpp", "g++")])
def test_two_files_may_define_the_same_type(judge, extension, tool):
    need(tool)
    text = "#include <stdio.h>\nstruct node {{ int v; }};\nint {}(int v) {{ struct node n = {{v}}; return n.v; }}"
    assert failures(results(judge, """
        tests: [{call: push(1), returns: 1}, {call: enqueue(2), returns: 2}, {call: push(enqueue(3)), returns: 3}]
        """, {f"ann/adder/stack.{extension}": text.format("push"),
              f"ann/adder/queue.{extension}": text.format("enqueue")})) == {}


@thorough
def test_javascript_is_loaded_by_node_itself(judge):
    need("node")
    leftover = 'const line = require("fs").readFileSync(0, "utf8").split("\\n")[1].trim();\n'
    assert failures(results(judge, "tests: [{call: 'add(2, 3)', returns: '5'}]", {
        "module/adder.js": 'import { plus } from "./lib/plus.js";\nconst add = (a, b) => plus(a, b);',
        "module/lib/plus.js": "export const plus = (a, b) => a + b;",
        "awaits/adder.mjs": "const zero = await 0;\nexport default function add(a, b) { return a + b + zero; }",
        "whole/adder.js": "module.exports = function add(a, b) { return a + b; };",
        "hoisted/adder.js": "'use strict';\n" + leftover + "function add(a, b) { return a + b; }",
        "late/adder.js": leftover + "const add = (a, b) => a + b;",
    })) == {"late": Containing("adder.js fails before add is set: TypeError")}


@thorough
def test_overloads_namespaces_and_classes_may_lie_in_several_files(judge):
    need("g++")
    assert failures(results(judge, """
        tests: [{call: size(1) + size("a"), returns: 3}, {call: "area(geo::Box{2})", returns: 4},
                {setup: "Pile p; Line l;", call: p.top() + l.top(), returns: 11}]
        """, {
        "ann/adder/one.cpp": "int size(int) { return 1; }\nstruct Pile { int top(); };\nint Pile::top() { return 5; }",
        "ann/adder/two.cpp": "int size(const char*) { return 2; }\nstruct Line { int top(); };\n"
                             "int Line::top() { return 6; }",
        "ann/adder/geo.hpp": "namespace geo { struct Box { int n; }; inline int area(Box b) { return b.n * b.n; } }",
    })) == {}


def test_a_setup_may_import_a_file_or_reuse_its_names(judge):
    assert failures(results(judge, """
        tests:
          - {setup: from adder import add, call: "add(1, int(input()))", in: "2", returns: 3, out: ""}
          - {setup: "add = add(1, 2)", call: add, returns: 3}
          - {call: "adder.add(math.floor(1.5), 2)", returns: 3}
        """, {"ann/adder.py": "import math\nprint(input('Number?'))\n" + ADD})) == {}
