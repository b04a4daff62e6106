"""A value is not right just because it prints like the answer, and a part that is missing costs only its own tests."""

from classroom import by_id, note_kinds, scores
from harness import need, thorough
from test_unit_tests import need_framework

# It prints as numpy does a long array.
LONG = """
    class Long(list):
        def __repr__(self): return f"[{self[0]}, ..., {self[-1]}]"
    def make(): return Long([1, %d, 3])
    """


def test_a_shortened_answer_is_compared_with_the_references_whole_value(judge):
    test = 'tests: [{call: make(), returns: "[1, ..., 3]"}]'
    judge.write({"problems/p/problem.yaml": "reference: p.py\n" + test, "problems/p/p.py": LONG % 2,
                 "class/right/p.py": LONG % 2, "class/wrong/p.py": LONG % 0})
    result = judge.json("grade", "class")
    assert scores(result) == {"right": 100, "wrong": 0}
    assert "at [1], expected 2, got 0" in by_id(result)["wrong"]["results"][0]["message"]
    judge.write({"problems/p/problem.yaml": test})
    assert note_kinds(wrong := by_id(judge.json("grade", "class"))["wrong"]) == ["shortened-answer"]
    assert wrong["score"] is None


@thorough
def test_without_a_reference_a_string_for_a_bare_number_is_held(judge):
    need("node")
    tests = """tests: [{call: half(3), returns: "1.5"}, {call: text(), returns: "'7'"}]"""
    judge.write({"problems/p/problem.yaml": tests,
                 "class/right/p.js": "const half = (n) => n / 2, text = () => '7';",
                 "class/string/p.js": "const half = (n) => (n / 2).toFixed(1), text = () => '7';"})
    assert scores(judge.json("grade", "class")) == {"right": 100, "string": None}


@thorough
def test_the_reference_cannot_supply_a_pointer(judge):
    need("gcc")
    find = "int *find(int *a) { return a + %d; }"
    judge.write({"problems/p/problem.yaml": 'reference: p.c\ntests: [{setup: "int a[2];", call: find(a)}]',
                 "problems/p/p.c": find % 1, "p.c": find % 0})
    assert "test what it points to" in judge.json("run", "p.c", exit=3)["message"]


@thorough
def test_a_java_method_with_other_parameters_is_no_rival(judge):
    need("javac")
    judge.write({"problems/p/problem.yaml": 'tests: [{call: "median(new int[] {1, 2})", returns: 1}, '
                                            '{call: "median(new int[] {5})", returns: 5}]',
                 "hw/Driver.java": "class Driver { static void median() {} }",
                 "hw/Stats.java": "class Stats { static int median(int[] a) { return 1; } }"})
    assert judge.json("run", "hw", "--no-diagnosis")["score"] == 50


def test_a_required_name_that_the_reference_defines_is_the_students_to_write(judge):
    own = "def max(a): return a[0]\nprint(max([1]))"
    judge.write({"problems/p/problem.yaml": "reference: p.py\ntests: [{require: [max]}]", "problems/p/p.py": own,
                 "class/own/p.py": own, "class/library/p.py": "print(max([1]))"})
    assert scores(judge.json("grade", "class")) == {"own": 100, "library": 0}
    judge("pack", "--out", "kit", exit=0)
    judge("run", "class/own", "--problems", "kit/problems", exit=0)


@thorough
def test_a_missing_header_or_global_costs_only_its_cases(judge):
    need("g++")
    need_framework("doctest")
    one = {"one.h": "extern int total; int one();", "one.cpp": "int total = 3; int one() { return 1; }"}
    two = {"two.h": "inline int two() { return 2; } inline int toupper(char) { return 65; }"}
    judge.write({"problems/p/problem.yaml": "reference: model\ntests: [{unit: t.cpp}]", "problems/p/t.cpp": """
        #include <doctest/doctest.h>
        #include <ctype.h>
        #include "one.h"
        #include "two.h"
        TEST_CASE("one") { CHECK(one() == 1); }
        TEST_CASE("total") { CHECK(total == 3); }
        TEST_CASE("two") { CHECK(two() == 2); }
        TEST_CASE("namesake") { CHECK(toupper('a') == 65); }
        """, **{f"problems/p/model/{name}": text for name, text in (one | two).items()},
        **{f"class/header/{name}": text for name, text in one.items()},
        **{f"class/global/{name}": text for name, text in (one | two).items()},
        "class/global/one.cpp": "int one() { return 1; }"})
    assert scores(judge.json("grade", "class")) == {"header": 50, "global": 75}
