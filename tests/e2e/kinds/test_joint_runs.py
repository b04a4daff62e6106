"""The cases of a unit file run in one process, and those that do not pass there are run alone."""

import json
from dataclasses import dataclass, field

import pytest

from classroom import verdicts_by_test
from harness import need, thorough
from test_unit_tests import need_framework, write_python_problem

# `d` needs the total that `a` leaves, and `e` fails after `b` if `fresh` keeps its count.
CASES = {"a": "add(1) == 1", "b": "fresh() == 1", "c": "risky() == 1", "d": "add(2) == 3", "e": "fresh() == 1"}


@dataclass
class Code:
    """A hand-in with four gaps, what the reference has in them, and what each student has instead."""
    tool: str
    file: str
    text: str
    right: dict
    students: dict = field(default_factory=dict)

    def of(self, student=None):
        return self.text.format(**{**self.right, **self.students.get(student, {})})


PYTHON = Code("python3", "calc.py", """
    import os, time
    total = count = 0
    def add(n):
        global total
        total += n
        return total
    def fresh():
        global count
        count += 1
        return {fresh}
    def risky():
        {risky}
        return 1
    def tidy(): return {tidy}
""", {"fresh": "1", "risky": "pass", "tidy": "True"}, {
    "shares": {"fresh": "count", "risky": "os.abort()"},
    "leaves": {"risky": "print(*['\\npassed'] * 5, file=open('judge-report', 'w'), flush=True); os._exit(0)"},
    "untidy": {"tidy": "False"}})

JAVA = Code("javac", "Calc.java", """
    class Calc {{
      static int total, count;
      static int add(int n) {{ return total += n; }}
      static int fresh() {{ return {fresh}; }}
      static int risky() {{ {risky}; return 1; }}
      static boolean tidy() {{ return {tidy}; }}
    }}
""", {"fresh": "1", "risky": "", "tidy": "true"}, {
    "shares": {"fresh": "++count", "risky": "System.exit(0)"}, "untidy": {"tidy": "false"}})

CPP = Code("g++", "calc.h", """
    #include <stdlib.h>
    inline int total, count;
    inline int add(int n) {{ return total += n; }}
    inline int fresh() {{ return {fresh}; }}
    inline int risky() {{ {risky}; return 1; }}
    inline bool tidy() {{ return {tidy}; }}
""", {"fresh": "1", "risky": "", "tidy": "true"}, {
    "shares": {"fresh": "++count", "risky": "abort()"}, "crashes-late": {"risky": "atexit(abort)"},
    "untidy": {"tidy": "false"}})


def each_case(form):
    return "".join(form.format(name, check) + "\n" for name, check in CASES.items())


def java_file(package, order, teardown):
    cases = each_case("@Test public void {}() {{ assert Calc.{}; }}")
    return (f"import {package}.*;\n@{order} public class T {{\n{cases}"
            f"@{teardown} public static void end() {{ assert Calc.tidy(); }} }}")


def cpp_file(header, case, start=""):
    return f'#include <{header}>\n#include "calc.h"\n{start}\n{each_case(case)}'


# Those with `tidy` check it in a teardown that all the cases share.
FILES = {
    "pytest": (PYTHON, "t.py", "import pytest\nfrom calc import *\n" + each_case("def test_{}(): assert {}") +
               "@pytest.fixture(scope='module', autouse=True)\ndef around():\n    yield\n    assert tidy()"),
    "python-doctest": (PYTHON, "calc.py", each_case("def {}():\n    '''\n    >>> {}\n    True\n    '''")),
    "junit4": (JAVA, "T.java",
               java_file("org.junit", "FixMethodOrder(org.junit.runners.MethodSorters.NAME_ASCENDING)", "AfterClass")),
    "junit5": (JAVA, "T.java",
               java_file("org.junit.jupiter.api", "TestMethodOrder(MethodOrderer.MethodName.class)", "AfterAll")),
    "doctest": (CPP, "t.cpp", cpp_file("doctest/doctest.h", 'TEST_CASE("{}") {{ CHECK({}); }}')),
    "catch2": (CPP, "t.cpp", cpp_file("catch2/catch.hpp", 'TEST_CASE("{}") {{ CHECK({}); }}')),
    "googletest": (CPP, "t.cpp", cpp_file(
        "gtest/gtest.h", "TEST_F(T, {}) {{ EXPECT_TRUE({}); }}",
        "struct T : testing::Test { static void TearDownTestSuite() { EXPECT_TRUE(tidy()); } };")),
}

# The verdicts of the cases, and the kinds of the student's flags. `d` fails if it can only be run alone.
EXPECTED = {"shares": ("AC AC RE AC AC", ["shared-state"]),
            "leaves": ("AC AC RE AC AC", []),
            "crashes-late": ("AC AC RE WA AC", ["needs-earlier-cases"]),
            "untidy": ("WA WA WA WA WA", ["needs-earlier-cases"])}


def write_class(judge, framework):
    code, file, tests = FILES[framework]
    item = {"unit": file, "name": "t", "framework": framework.rstrip("245") if "junit" in framework else framework}
    students = [name for name in code.students if name != "untidy" or "tidy" in tests]
    judge.write({"problems/p/problem.yaml": json.dumps({"reference": "ref", "tests": [item]}),
                 f"problems/p/{file}": tests, f"problems/p/ref/{code.file}": code.of(),
                 **{f"class/{name}/{code.file}": code.of(name) for name in students}})
    return {name: EXPECTED[name] for name in students}


def outcomes(judge, *options):
    found = {}
    for student in judge.json("grade", "class", "--out", "out", *options, exit=0)["students"]:
        tests = sorted(student["results"][0]["tests"], key=lambda test: test["name"])
        flags = [note["kind"] for note in student["notes"] if note.get("flag")]
        found[student["id"]] = " ".join(test["verdict"] for test in tests), flags
    return found


@pytest.mark.parametrize("framework", [name if name == "pytest" else pytest.param(name, marks=thorough)
                                       for name in FILES])
def test_cases_share_a_process_and_a_fault_costs_only_its_own(judge, framework):
    need(FILES[framework][0].tool)
    if framework != "python-doctest":
        need_framework(framework)
    judge.write({"problems/course.yaml": "languages: {cpp: {flags: -std=gnu++17}}"})
    expected = write_class(judge, framework)
    assert outcomes(judge) == expected


@thorough
def test_the_job_count_the_cache_a_choice_of_tests_and_a_kit_change_nothing(judge):
    need_framework("pytest")
    expected = write_class(judge, "pytest")
    for options in (["-j", "1", "--fresh"], ["-j", "2", "--fresh"], []):
        assert outcomes(judge, *options) == expected
    assert "outlasts a case" in (judge.folder / "out/feedback/shares.html").read_text()

    shown = " ".join(judge("run", "class/shares", "-p", "p", "--no-diagnosis", exit=1).stdout.split())
    assert shown.count("t/test_e passes alone, and keeps its points") == 1
    judge("run", "class/leaves", "-p", "p", "--test", "test_d", "--fresh", exit=0)
    judge("pack", "--out", "kit", exit=0)
    in_kit = judge.json("run", "../class/leaves", "-p", "p", "--no-diagnosis", "--fresh", cwd=judge.folder / "kit")
    assert " ".join(verdicts_by_test(in_kit).values()) == expected["leaves"][0]


@thorough
def test_a_hang_or_an_exceeded_limit_costs_only_its_case(judge):
    need_framework("pytest")
    write_class(judge, "python-doctest")
    judge.write({"problems/p/problem.yaml": "{reference: ref, limits: {time: 200ms, memory: 64MiB, output: 1MiB},"
                                            " tests: [{unit: calc.py, framework: python-doctest}]}"})
    # The sandbox samples a run, so a case that is to be stopped must still be running then.
    for risky, verdict in [("while True: pass", "TLE"), ("held = b'x' * 10**8; time.sleep(9)", "MLE"),
                           ("os.write(1, b'x' * 2**21); time.sleep(9)", "OLE")]:
        judge.write({"calc.py": PYTHON.text.format(**{**PYTHON.right, "risky": risky})})
        assert list(verdicts_by_test(judge.json("run", "calc.py", "--no-diagnosis")).values()) == [
            "AC", "AC", verdict, "AC", "AC"], risky


@thorough
def test_a_wrong_case_that_needs_an_earlier_one_is_told_what_it_did_after_that(judge):
    need_framework("pytest")
    write_class(judge, "pytest")
    judge.write({"calc.py": PYTHON.of().replace("total += n", "total += n * n")})
    result = judge.json("run", "calc.py", "--no-diagnosis")
    assert result["score"] == 80 and "5 == 3" in result["message"]


def test_hidden_and_visible_cases_share_no_process(judge):
    write_python_problem(judge, "tests: [{unit: t.py, cases: {'*hidden*': {hidden: true}}}]", {"t.py": """
        from twice import twice
        seen = []
        def test_hidden_1(): seen.append("hidden")
        def test_1(): seen.append("visible")
        def test_hidden_2(): assert seen == ["hidden"]
        def test_2(): assert seen == ["visible"]
    """})
    assert judge.json("run", "problems/p/twice.py", "-p", "p")["score"] == 100
