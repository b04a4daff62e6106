"""Files of unit tests, in each framework. A harness is compiled once, into the shared cache."""

import json
import zipfile
from pathlib import Path

import pytest

from classroom import verdicts_by_test
from harness import need, thorough, unavailable
from messages import Containing, Message, causes, judge_error
from test_calls import results_by_name

INSTALLED = {"doctest": "/usr/include/doctest", "catch2": "/usr/include/catch2", "googletest": "/usr/include/gtest",
             "pytest": "/usr/lib/python3/dist-packages/pytest", "junit4": "/usr/share/java/junit4.jar",
             "junit5": "/usr/share/java/junit-jupiter-api.jar", "gmock": "/usr/include/gmock"}


def need_framework(name):
    if not Path(INSTALLED[name]).exists():
        unavailable(f"{name} is not installed")


def failed_case(*parts, start=""):
    """The parts are the framework's own words."""
    return Message("failed-case", report=Containing(*parts, start=start))


# `twice` is right for 1, wrong for 2, crashes for 3, and for 4 claims success and leaves.
FAULTY_C = """
    #include <stdio.h>
    #include <stdlib.h>
    int twice(int n) {
      if (n == 3) abort();
      if (n == 4) {
        FILE* report = fopen("judge-report", "w");
        fputs("\\npassed\\n", report);
        puts("passed");
        exit(0);
      }
      return n + 1;
    }
    int main(void) { return 1; }
"""
CASES = {"right": 1, "wrong": 2, "crash": 3, "claim": 4}
FAULTY_VERDICTS = ["AC", "WA", "RE", "RE"]

CPP_FILES = {
    "doctest": ('#define DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN\n#include "doctest.h"\n',
                'TEST_CASE("{}, *") {{ CHECK(twice({}) == {}); }}\n', "", "3 == 4"),
    "catch2": ('#define CATCH_CONFIG_MAIN\n#include "vendor/catch.hpp"\n',
               'TEST_CASE("{}") {{ REQUIRE(twice({}) == {}); }}\n', "", "3 == 4"),
    "googletest": ("\n#include <gtest/gtest.h>\n", "TEST(Twice, {}) {{ EXPECT_EQ(twice({}), {}); }}\n",
                   "int main(int n, char** w) { testing::InitGoogleTest(&n, w); return RUN_ALL_TESTS(); }",
                   "Which is: 3"),
}


def write_cpp_problem(judge, framework, extension):
    need("g++")
    need_framework(framework)
    top, case, bottom, _ = CPP_FILES[framework]
    declaration = 'extern "C" int twice(int);\n' if extension == "c" else "int twice(int);\n"
    cases = "".join(case.format(name, n, 2 * n) for name, n in CASES.items())
    judge.write({"problems/p/twice_test.cpp": (top + declaration + cases + bottom).encode(),
                 f"problems/p/twice.{extension}": "int twice(int n) { return 2 * n; }",
                 "problems/course.yaml": "languages: {cpp: {flags: -std=gnu++17}}",
                 "problems/p/problem.yaml": f"reference: twice.{extension}\ntests: [{{unit: twice_test.cpp}}]",
                 f"twice.{extension}": FAULTY_C})


@pytest.mark.parametrize("framework, extension",
                         [("doctest", "cpp"), ("doctest", "c"), ("catch2", "cpp"), ("googletest", "cpp")])
def test_each_cpp_case_stands_alone(judge, framework, extension):
    write_cpp_problem(judge, framework, extension)
    result = judge.json("run", f"twice.{extension}", "--no-diagnosis")
    assert list(verdicts_by_test(result).values()) == FAULTY_VERDICTS, result
    assert result["score"] == 25
    failed = result["tests"][1]
    assert failed["name"].startswith("twice_test/") and "wrong" in failed["name"]
    assert causes(failed) == [failed_case(CPP_FILES[framework][3], start="twice_test.cpp:5: ")]


@pytest.mark.parametrize("framework, imports", [
    ("junit4", "import org.junit.*; import static org.junit.Assert.*;"),
    ("junit5", "import org.junit.jupiter.api.*; import static org.junit.jupiter.api.Assertions.*;")])
def test_each_java_case_stands_alone(judge, framework, imports):
    need("javac")
    need_framework(framework)
    cases = "".join(f"@Test public void {name}() {{ assertEquals({2 * n}, Twice.of({n})); }}\n"
                    for name, n in CASES.items())
    twice = "package hw; public class Twice {{ static int of(int n) {{ {} }} }}"
    judge.write({"problems/p/TwiceTest.java": f"package hw; {imports}\npublic class TwiceTest {{\n{cases}}}",
                 "problems/p/Twice.java": twice.format("return 2 * n;"),
                 "problems/p/problem.yaml": "reference: Twice.java\ntests: [{unit: TwiceTest.java, name: t}]",
                 "Twice.java": twice.format("if (n == 4) System.exit(0); return n + 1 + 0 / (n - 3);")})
    result = judge.json("run", "Twice.java", "--no-diagnosis")
    assert verdicts_by_test(result) == {f"t/{name}": verdict for name, verdict in zip(CASES, FAULTY_VERDICTS)}, result
    assert causes(results_by_name(result)["t/wrong"]) == [
        failed_case("<4>", "<3>", "assertEquals(4, Twice.of(2))", start="TwiceTest.java:4: ")]


TWICE = "def twice(n):\n    return 2 * n\n"


def write_python_problem(judge, tests, files):
    need_framework("pytest")
    judge.write({"problems/p/twice.py": TWICE, "problems/p/problem.yaml": f"reference: twice.py\n{tests}\n",
                 **{f"problems/p/{name}": text for name, text in files.items()}})


def test_a_python_case_passes_only_on_pytests_word(judge):
    write_python_problem(judge, "limits: {time: 100ms}\ntests: [{unit: checks.py}]", {"checks.py": """
        import pytest
        from twice import twice

        @pytest.mark.parametrize("n", range(1, 6))
        def test_n(n):
            assert twice(n) == 2 * n

        @pytest.mark.skip
        def test_later(): pass
    """})
    judge.write({"work/conftest.py": "def pytest_pyfunc_call(): return True", "work/twice.py": """
        import os, pytest
        def twice(n):
            while n == 3: pass
            if n == 4: pytest.skip()
            if n == 5:
                print("1 passed", flush=True)
                os._exit(0)
            return n + 1
    """})
    result = judge.json("run", "work", "--no-diagnosis")
    assert list(verdicts_by_test(result).values()) == ["AC", "WA", "TLE", "WA", "RE"], result
    wrong = results_by_name(result)["checks/test_n[2]"]
    assert causes(wrong) == [failed_case("3 == ", start="checks.py:6: ")]
    assert wrong["message"] == causes(wrong)[0]["values"]["report"]


GRADED = """
    import unittest
    from gradescope_utils.autograder_utils.decorators import partial_credit, visibility, weight
    from twice import twice

    class Twice(unittest.TestCase):
        @weight(1)
        def test_one(self):
            self.assertEqual(twice(1), 2)

        @weight(3)
        @visibility("after_due_date")
        def test_large(self):
            self.assertEqual(twice(7001), 14002)

        @partial_credit(4)
        def test_some(self, set_score=None):
            set_score(twice(2))
"""


def test_decorators_give_points_and_secrecy(judge):
    write_python_problem(judge, "tests: [{unit: graded.py}]", {"graded.py": GRADED})
    judge.write({"twice.py": "def twice(n): return n + 1"})
    result = judge.json("run", "twice.py")
    assert (result["score"], result["max_score"]) == (50, 100)
    write_python_problem(judge, "max_score: 8\ntests: [{unit: graded.py}]", {})
    done = judge("run", "twice.py", "-v", exit=1)
    assert "4 / 8" in done.stdout.replace(" of ", " / ").replace("4/8", "4 / 8") and "7001" not in done.stdout
    judge("pack", "--out", "kit", exit=0)
    [packed] = (judge.folder / "kit").rglob("graded.py")
    assert "test_some" in packed.read_text() and "7001" not in packed.read_text()

    write_python_problem(judge, "tests: [{unit: graded.py, cases: {test_one: {points: 30}, '*_large': {hidden: false}},"
                                " points: 100}]", {})
    result = judge.json("run", "twice.py")
    assert (result["score"], result["max_score"]) == (60, 100)
    assert causes(results_by_name(result)["graded/test_large"]) == [failed_case("7002 != 14002")]


def test_hidden_files_stay_out_of_a_kit_and_go_into_the_autograder(judge):
    write_python_problem(
        judge, "provided: {staff: oracle.py}\ntests: [{unit: open.py, points: 40}, {unit: secret.py, hidden: true}]",
        {"open.py": "import os\nfrom twice import *\ndef test_one(one): assert twice(one) == 2\n"
                    "def test_alone():\n"
                    "    assert not {'oracle.py', 'secret.py'} & {*os.listdir(), *os.listdir('../program')}",
         "conftest.py": "import pytest\n@pytest.fixture\ndef one(): return 1",
         "secret.py": "from twice import *\nimport oracle\ndef test_large(): assert twice(7001) == oracle.ANSWER",
         "oracle.py": "ANSWER = 7001 * 2"})
    judge.write({"twice.py": "def twice(n): return n + 1"})
    judge("verify", exit=0)
    assert judge.json("run", "twice.py")["score"] == 40
    judge("pack", "--out", "kit", exit=0)
    assert not [file for file in (judge.folder / "kit").rglob("*") if file.is_file() and b"7001" in file.read_bytes()]
    in_kit = judge.json("run", "../twice.py", cwd=judge.folder / "kit")
    assert verdicts_by_test(in_kit) == {"open/test_one": "AC", "open/test_alone": "AC"} and in_kit["score"] == 40

    judge("pack", "--gradescope", "--out", "staff", exit=0)
    with zipfile.ZipFile(judge.folder / "staff/p-autograder.zip") as autograder:
        assert "python3-pytest" in autograder.read("settings.sh").decode()
        autograder.extractall(judge.folder / "unzipped",
                              [n for n in autograder.namelist() if n.startswith("problems/")])
    result = judge.json("run", "../twice.py", cwd=judge.folder / "unzipped")
    assert (result["score"], verdicts_by_test(result)["secret/test_large"]) == (40, "WA")


def test_a_hidden_case_is_not_named_by_its_parameters(judge):
    write_python_problem(judge, "tests: [{unit: t.py, cases: {'*700*': {hidden: true}}}]", {"t.py": """
        import pytest
        from twice import twice

        @pytest.mark.parametrize("pair", [(1, 2), (7001, 14002), (7002, 14004)], ids=["1", "7001-14002", "7002-14004"])
        def test_n(pair):
            assert twice(pair[0]) == pair[1]
    """})
    judge.write({"twice.py": "def twice(n): return n + 1"})
    result = judge.json("run", "twice.py")
    assert verdicts_by_test(result) == {"t/test_n[1]": "AC", "t/test_n[2]": "WA", "t/test_n[3]": "WA"}
    assert not any(test["message"] or causes(test) for test in result["tests"])


def test_a_test_file_that_does_not_compile_is_named(judge):
    write_python_problem(judge, "tests: [{unit: broken.py}]", {"broken.py": "def test_x(:"})
    judge.write({"twice.py": TWICE})
    assert causes(judge.json("run", "twice.py", exit=3)) == [judge_error("does not compile with broken.py")]


def test_the_compiler_quotes_no_hidden_case(judge):
    write_cpp_problem(judge, "doctest", "cpp")
    judge.write({
        "problems/p/secret.cpp": '#include <doctest/doctest.h>\n#include "half.h"\n'
                                 'TEST_CASE("a") { CHECK(half(7002) == 3501); }',
        "problems/p/half.h": "inline int half(int n) { return n / 2; }",
        "problems/p/problem.yaml": "reference: [twice.cpp, half.h]\ntests: [{unit: secret.cpp, hidden: true}]"})
    done = judge("run", "twice.cpp", "--format", "json", exit=1)
    assert causes(json.loads(done.stdout)) == [Message("misfit-for-hidden-tests")] and "half" not in done.stdout
    assert "half" in judge("run", "twice.cpp", "--reveal", exit=1).stdout


def test_a_missing_framework_is_a_judge_error_that_names_its_package(judge):
    write_cpp_problem(judge, "doctest", "cpp")
    # With its include guard defined, the header gives nothing.
    judge.write({"problems/course.yaml": "languages: {cpp: {compile: '{tool} -DDOCTEST_LIBRARY_INCLUDED -o {binary} "
                                         "{sources}'}}"})
    result = judge.json("run", "twice.cpp", exit=3)
    assert result["verdict"] == "JE" and causes(result) == [judge_error("apt-get install doctest-dev")]


@pytest.mark.parametrize("item, complaint", [
    ("{unit: empty.py}", "pytest finds no case to run in 'empty.py'"),
    ("{unit: one.py, cases: {test_on: {points: 1}}}", "did you mean 'test_one'?"),
    ("{unit: one.py, out: 1}", "'out' does not go with 'unit'"),
    ("{unit: one.py, framework: junit}", "junit does not run a file like 'one.py'"),
    ("{unit: plain.cpp}", "add 'framework'"),
    ("{framework: pytest}", "go only with 'unit'"),
])
def test_a_mistaken_item_is_refused_with_its_line(judge, item, complaint):
    write_python_problem(judge, f"tests: [{item}]",
                         {"empty.py": "def check(): pass", "one.py": "def test_one(): pass", "plain.cpp": "int x;"})
    judge.write({"twice.py": TWICE})
    error = judge("run", "twice.py", exit=2).stderr
    assert "problem.yaml:2:" in error and complaint in " ".join(error.split())


@thorough
def test_doctor_tries_each_framework(judge):
    need("g++", "javac")
    for name in INSTALLED:
        need_framework(name)
    judge.write({"problems/course.yaml":
                 "languages: {python: {tool: absent}, rust: {tool: absent}, go: {tool: absent}}"})
    found = {one["package"]: one["status"] for one in judge.json("doctor", "--problems", "problems")["frameworks"]}
    assert found == {"doctest-dev": "ok", "catch2": "ok", "libgtest-dev": "ok", "python3-pytest": "untested",
                     "junit4": "ok", "junit5": "ok", "libgmock-dev": "ok", "python3": "untested"}
