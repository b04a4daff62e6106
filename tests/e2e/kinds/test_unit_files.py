"""One file of cases in each framework: its hidden and disabled cases, and a function that is not written yet."""

import json
import zipfile
from dataclasses import dataclass

import pytest

from classroom import verdicts_by_test
from harness import need, text_under, thorough
from messages import Containing, Message, causes
from test_unit_tests import need_framework, write_python_problem

SECRET = "770012345"
PRINTS_FILES = """
    import glob
    def twice(n):
        for name in glob.glob("**/*.py", recursive=True) + glob.glob("../program/*.py"):
            if name.endswith("t.py"): print(open(name).read())
        return 0 if n == 5 else 2 * n
"""


@dataclass
class Course:
    """The cases are `one`, `later` (disabled), `secret` (hidden) and `halves`. The hand-in has no `half`."""
    tool: str
    files: dict
    hand_in: dict
    lacks: str = "CE"


def python_course(tests):
    return Course("python3", {"t.py": tests, "ref/calc.py": "def twice(n): return 2 * n\ndef half(n): return n // 2"},
                  {"calc.py": PRINTS_FILES}, "RE")


def java_course(package, assertions, disabled):
    calc = "class Calc {{ static int twice(int n) {{ return {}; }} {} }}"
    tests = f"""import {package}.*; import static {package}.{assertions}.*;
        public class T {{
          static final int BIG = {SECRET};
          @Test public void one() {{ assertEquals(2, Calc.twice(1)); }}
          @{disabled}("Remove to run") @Test public void later() {{ assertEquals(10, Calc.twice(5)); }}
          @Test public void secret() {{ assertEquals(BIG + BIG, Calc.twice(BIG)); }}
          int halved(int n) {{ return Calc.half(n); }}
          @Test public void halves() {{ try {{ halved(2); }} catch (Throwable any) {{}} }}
        }}"""
    reference = calc.format("2 * n", "static int half(int n) { return n / 2; }")
    return Course("javac", {"T.java": tests, "ref/Calc.java": reference},
                  {"Calc.java": calc.format("n == 5 ? 0 : 2 * n", "")})


def cpp_course(header, case, disabled, check, declared=""):
    """With `declared`, the linker misses `half`. Otherwise the compiler does."""
    tests = f"""#include <{header}>
        #include "calc.h"
        const int big = {SECRET};
        {case.format("one")} {{ {check}(twice(1) == 2); }}
        {disabled} {{ {check}(twice(5) == 10); }}
        {case.format("secret")} {{ {check}(twice(big) == big + big); }}
        {case.format("halves")} {{ {check}(half(2) == 1); }}"""
    return Course("g++", {"t.cpp": tests, "ref/calc.h": "inline int twice(int n) { return 2 * n; }\n"
                                                        "inline int half(int n) { return n / 2; }"},
                  {"calc.h": "inline int twice(int n) { return n == 5 ? 0 : 2 * n; }\n" + declared})


COURSES = {
    "pytest": python_course(f"""
        import pytest
        from calc import half, twice
        BIG = {SECRET}
        def test_one(): assert twice(1) == 2
        @pytest.mark.xfail
        def test_later(): assert twice(5) == 10
        def test_secret(): assert twice(BIG) == BIG + BIG
        def test_halves():
            with pytest.raises(Exception): half(None)"""),
    "unittest": python_course(f"""
        import unittest
        from calc import half, twice
        class T(unittest.TestCase):
            def test_one(self): self.assertEqual(twice(1), 2)
            @unittest.skip("Remove to run")
            def test_later(self): self.assertEqual(twice(5), 10)
            def test_secret(self): self.assertEqual(twice({SECRET}), 2 * {SECRET})
        class U(unittest.TestCase):
            ONE = half(2)
            def test_halves(self): self.assertEqual(self.ONE, 1)"""),
    "junit4": java_course("org.junit", "Assert", "Ignore"),
    "junit5": java_course("org.junit.jupiter.api", "Assertions", "Disabled"),
    "doctest": cpp_course("doctest/doctest.h", 'TEST_CASE("{}")', 'TEST_CASE("later" * doctest::may_fail())', "CHECK",
                          "int half(int);"),
    "catch2": cpp_course("catch2/catch.hpp", 'TEST_CASE("{}")', 'TEST_CASE("later", "[!mayfail]")', "CHECK"),
    "googletest": cpp_course("gtest/gtest.h", "TEST(T, {})", "TEST(T, DISABLED_later)", "EXPECT_TRUE"),
}


def by_case(result):
    return {case: verdict for name, verdict in verdicts_by_test(result).items()
            for case in ("one", "later", "secret", "halves") if name.endswith(case)}


@pytest.mark.parametrize("framework", [name if name == "pytest" else pytest.param(name, marks=thorough)
                                       for name in COURSES])
def test_a_mixed_file_with_a_disabled_case_and_an_unwritten_function(judge, framework):
    course = COURSES[framework]
    need(course.tool)
    need_framework("pytest" if framework == "unittest" else framework)
    item = {"unit": next(iter(course.files)), "cases": {"*": {"enabled": True}, "*secret": {"hidden": True}}}
    judge.write({"problems/p/problem.yaml": json.dumps({"reference": "ref", "tests": [item]}),
                 "problems/course.yaml": "languages: {cpp: {flags: -std=gnu++17}}",
                 **{f"problems/p/{name}": text for name, text in course.files.items()},
                 **{f"class/ann/{name}": text for name, text in course.hand_in.items()}})
    [result] = judge.json("grade", "class", "--out", "out", exit=0)["students"][0]["results"]
    assert by_case(result) == {"one": "AC", "later": "WA", "secret": "AC", "halves": course.lacks}, result
    assert result["score"] == 50
    assert "half" in next(test["message"] for test in result["tests"] if test["name"].endswith("halves"))
    assert SECRET not in text_under(judge.folder / "out/feedback")

    judge("pack", "--out", "kit", exit=0)
    assert SECRET not in text_under(judge.folder / "kit")
    in_kit = judge.json("run", "../class/ann", "-p", "p", "--no-diagnosis", cwd=judge.folder / "kit")
    assert by_case(in_kit) == {"one": "AC", "later": "WA", "halves": course.lacks}

    item["cases"] = {"*halves": {"enabled": False}, "*secret": {"hidden": True}}
    judge.write({"problems/p/problem.yaml": json.dumps({"reference": "ref", "tests": [item]})})
    [problem] = judge.json("verify", exit=0)["problems"]
    [check] = [check for check in problem["checks"] if check["name"] == "cases"]
    assert sorted(name[-5:] for name in check["details"]) == ["alves", "later"]


def test_a_hidden_case_stays_hidden_across_items_and_goes_into_the_autograder(judge):
    write_python_problem(judge, "provided: data\ntests: [{unit: data/t.py, case: test_a, extra_files: {d: data}},"
                                " {unit: data/t.py, case: test_big, hidden: true}]", {"data/t.py": f"""
        # This is t.py.
        from twice import *
        def test_a(): assert twice(5) == 10
        def test_big(): assert twice(5) == 10, {SECRET}
    """})
    judge.write({"twice.py": PRINTS_FILES})
    shown = judge("run", "twice.py", "--no-diagnosis", "--format", "json", exit=1).stdout
    assert "This is t.py" in shown and SECRET not in shown
    judge.write({"quiet/twice.py": "def twice(n): return 0"})
    shown = judge("run", "quiet", "-p", "p", "--no-diagnosis", "-v", exit=1).stdout
    assert "def test_a(): assert twice(5) == 10" in shown and SECRET not in shown
    judge.write({"class/ann/twice.py": PRINTS_FILES})
    judge("grade", "class", "--out", "out", exit=0)
    feedback = text_under(judge.folder / "out/feedback")
    assert "test_a" in feedback and SECRET not in feedback
    judge("pack", "--gradescope", "--out", "staff", exit=0)
    with zipfile.ZipFile(judge.folder / "staff/p-autograder.zip") as autograder:
        assert any(SECRET.encode() in autograder.read(name) for name in autograder.namelist() if name.endswith("t.py"))


def test_cases_whose_code_cannot_be_parted_are_all_hidden(judge):
    write_python_problem(judge, "tests: [{unit: t.py, cases: {test_2: {hidden: true}}}]", {"t.py": f"""
        from twice import twice
        def test_one(): assert twice(1) == 2
        globals()["test_2"] = lambda: twice({SECRET}) and None
    """})
    assert "hidden too" in judge("pack", "--out", "kit", exit=0).stderr
    assert SECRET not in text_under(judge.folder / "kit")


def test_pack_refuses_a_hidden_case_that_the_statement_quotes(judge):
    case = f"def test_big(): assert twice({SECRET}) == 2 * {SECRET}\n"
    write_python_problem(judge, "tests: [{unit: t.py, case: test_big, hidden: true}]",
                         {"t.py": "from twice import *\n" + case, "statement.md": "For example:\n\n    " + case})
    assert "the hidden case" in " ".join(judge("pack", "--out", "kit", exit=2).stderr.split())


def test_a_file_whose_cases_are_all_disabled_is_refused(judge):
    write_python_problem(judge, "tests: [{unit: t.py}]",
                         {"t.py": "import pytest\npytestmark = pytest.mark.skip\ndef test_one(): pass"})
    judge.write({"twice.py": PRINTS_FILES})
    assert "{enabled: true}" in " ".join(judge("run", "twice.py", exit=2).stderr.split())


@thorough
def test_a_fixture_that_needs_an_unwritten_function_costs_only_its_cases(judge):
    write_python_problem(judge, "tests: [{unit: t.py}]", {
        "twice.py": "def twice(n): return 2 * n\ndef half(n): return n // 2",
        "conftest.py": "import pytest\nfrom twice import half\n@pytest.fixture\ndef unit(): return half(2)",
        "t.py": "from twice import twice\ndef test_a(): assert twice(1) == 2\ndef test_b(unit): assert unit == 1"})
    judge.write({"twice.py": "def twice(n): return 2 * n"})
    assert verdicts_by_test(judge.json("run", "twice.py", "--no-diagnosis")) == {"t/test_a": "AC", "t/test_b": "RE"}
    judge.write({"twice.py": "def twice(n): return 2 * n\ninput()"})
    assert judge.json("run", "twice.py", "--no-diagnosis")["tests"][0]["causes"][0]["kind"] == "unguarded-start"


@thorough
def test_the_librarys_namesake_does_not_answer_for_an_unwritten_class(judge):
    need("javac")
    need_framework("junit4")
    pair = "package hw; public class Pair {}"
    judge.write({"problems/p/problem.yaml": "reference: ref\ntests: [{unit: T.java}]", "problems/p/T.java": """
        import hw.Pair;
        import hw.Stack;
        import java.util.*;
        public class T {
          @org.junit.Test public void pairs() { new Pair(); }
          @org.junit.Test public void stacks() { assert new Stack<Integer>().empty(); }
        }""", "problems/p/ref/hw/Pair.java": pair, "work/hw/Pair.java": pair,
                 "problems/p/ref/hw/Stack.java": "package hw; public class Stack<T> extends java.util.Stack<T> {}"})
    result = judge.json("run", "work", "-p", "p", "--no-diagnosis")
    assert verdicts_by_test(result) == {"T/pairs": "AC", "T/stacks": "CE"}


@pytest.mark.parametrize("leftover", ["print(twice(int(input())))", "raise SystemExit(0)"])
def test_a_program_that_starts_when_imported_is_told_of_the_guard(judge, leftover):
    write_python_problem(judge, "tests: [{unit: t.py}]", {"t.py": "from twice import *\ndef test_a(): twice(1)"})
    judge.write({"twice.py": f"def twice(n): return 2 * n\n{leftover}"})
    assert causes(judge.json("run", "twice.py", "--no-diagnosis")["tests"][0]) == [
        Message("unguarded-start", report=Containing("__main__", start="line 2 of twice.py"))]


def test_a_score_that_a_case_set_stands_when_it_then_fails(judge):
    write_python_problem(judge, "max_score: 30\ntests: [{unit: t.py}]", {"t.py": """
        import unittest
        from gradescope_utils.autograder_utils.decorators import leaderboard, partial_credit, weight
        from twice import twice

        class T(unittest.TestCase):
            @partial_credit(10)
            def test_fails(self, set_score=None):
                set_score(2.5 * twice(2))
                self.assertEqual(twice(2), 4)

            @weight(20)
            @partial_credit(1)
            def test_raises(self, set_score=None):
                set_score(5 * twice(2))
                1 / (twice(2) - 3)

            @weight(5)
            @leaderboard("speed")
            def test_board(self, set_leaderboard_value=None):
                set_leaderboard_value(1)
    """})
    judge.write({"twice.py": "def twice(n): return n + 1"})
    result = judge.json("run", "twice.py", "--no-diagnosis")
    assert verdicts_by_test(result) == {"t/test_fails": "WA", "t/test_raises": "WA"} and result["score"] == 7.5 + 15


@thorough
def test_a_graded_java_method_earns_its_points_for_each_set_of_parameters(judge):
    need("javac")
    need_framework("junit5")
    calc = "class Calc {{ static int twice(int n) {{ return {}; }} {} }}"
    judge.write({
        "problems/p/problem.yaml": "{reference: Calc.java, max_score: 10, provided: GradedTest.java,"
                                   " tests: [{unit: T.java}]}",
        "problems/p/GradedTest.java": "import java.lang.annotation.*;\n@Retention(RetentionPolicy.RUNTIME)\n"
                                      "public @interface GradedTest { double points(); }",
        "problems/p/T.java": """
            import org.junit.jupiter.params.*; import org.junit.jupiter.params.provider.*;
            class T {
              Calc.Table table;
              @GradedTest(points = 2) @ParameterizedTest @ValueSource(ints = {1, 2, 3})
              void each(int n) { assert Calc.twice(n) == 2 * n; }
              @GradedTest(points = 4) @org.junit.jupiter.api.Test void tabled() { assert table == null; }
            }""",
        "problems/p/Calc.java": calc.format("2 * n", "class Table {}"), "Calc.java": calc.format("n + 1", "")})
    result = judge.json("run", "Calc.java", "--no-diagnosis")
    assert verdicts_by_test(result) == {"T/each": "WA", "T/tabled": "CE"} and result["score"] == 2


@thorough
def test_mocks_captured_output_and_an_unwritten_virtual_function(judge):
    need("g++")
    need_framework("gmock")
    draw = '#include <cstdio>\n#include "pen.h"\nvoid draw(Pen& pen) {{ pen.line({}); std::puts("done"); }}\n'
    judge.write({
        "problems/course.yaml": "languages: {cpp: {flags: -std=gnu++17}}",
        "problems/p/problem.yaml": "reference: draw.cpp\nprovided: [pen.h, mock.h]\ntests: [{unit: t.cpp}]",
        "problems/p/pen.h": "#pragma once\nstruct Pen { virtual void line(int) = 0; };\n"
                            "struct Ink : Pen { void line(int) override; };\nvoid draw(Pen&);",
        "problems/p/mock.h": '#include <gmock/gmock.h>\n#include "pen.h"\n'
                             "struct Mock : Pen { MOCK_METHOD(void, line, (int), (override)); };",
        "problems/p/t.cpp": """
            #include "mock.h"
            TEST(T, Calls) { Mock pen; EXPECT_CALL(pen, line(3)); draw(pen); }
            TEST(T, Prints) {
              testing::NiceMock<Mock> pen;
              testing::internal::CaptureStdout();
              draw(pen);
              EXPECT_THAT(testing::internal::GetCapturedStdout(), testing::StartsWith("done"));
            }
            TEST(T, Inks) { Ink ink; draw(ink); }""",
        "problems/p/draw.cpp": draw.format(3) + "void Ink::line(int) {}", "draw.cpp": draw.format(4)})
    result = judge.json("run", "draw.cpp", "--no-diagnosis")
    assert verdicts_by_test(result) == {"t/T.Calls": "WA", "t/T.Prints": "AC", "t/T.Inks": "CE"}, result
    assert "line(4)" in result["tests"][0]["message"] and "Ink" in result["tests"][2]["message"]
