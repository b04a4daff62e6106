"""The key `libraries`: a course's own jars, packages, headers and compiled libraries."""

import json
import shutil
import subprocess

import pytest

from autograder import Autograder
from harness import need, thorough
from messages import causes

SUMS = 'tests: [{in: "1 2", out: "3"}]'
HELPER = "def add(a, b):\n    return a + b\n"
USES_HELPER = "from helper import add\nprint(add(*map(int, input().split())))"
USES_HEADER = """
    #include <adder.h>
    #include <stdio.h>
    int twice(int a) { return add(a, a); }
    int main(void) { int a, b; if (scanf("%d %d", &a, &b) == 2) printf("%d\\n", add(a, b)); }
"""


def scores(judge, *options):
    return {student["id"]: student["score"] for student in judge.json("grade", "class", *options)["students"]}


def in_class(hand_ins):
    return {f"class/{who}/{name}": text for who, files in hand_ins.items() for name, text in files.items()}


def make_in(judge, folder, files, script):
    judge.write({f"{folder}/{name}": text for name, text in files.items()})
    subprocess.run(script, shell=True, cwd=judge.folder / folder, check=True)


def test_python_packages_in_runs_calls_and_unit_tests_and_a_hand_ins_own_copy(judge):
    twice = "from kit.parts import ONE\nfrom helper import add\ndef twice(a): return add(a, a) * ONE\n"
    main = twice + "if __name__ == '__main__': print(add(*map(int, input().split())))"
    judge.write({
        "problems/course.yaml": "libraries: ../site", "site/kit/__init__.py": "", "site/kit/parts.py": "ONE = 1",
        "problems/sum/problem.yaml": "libraries: [helper.py]\nreference: sum.py\n"
                                     "tests: [{in: '1 2'}, {call: twice(4)}, {unit: test_sum.py}]",
        "problems/sum/helper.py": HELPER, "problems/sum/sum.py": main,
        "problems/sum/test_sum.py": "import helper, sum\ndef test_twice(): assert sum.twice(2) == helper.add(2, 2)",
        **in_class({"plain": {"sum.py": main}, "wrong": {"sum.py": main.replace("add(", "max(")},
                    "stale": {"sum.py": main, "helper.py": HELPER.replace("+", "-"), "kit/__init__.py": "",
                              "kit/parts.py": "ONE = 0"},
                    "extended": {"sum.py": main.replace("import add", "import add, own"),
                                 "helper.py": HELPER + "def own(): pass"}})})
    assert scores(judge) == {"plain": 100, "stale": 100, "extended": 100, "wrong": 0}
    judge("pack", "--out", "kit", exit=0)
    shutil.rmtree(judge.folder / "site")
    assert judge.json("run", "../class/plain", "-p", "sum", cwd=judge.folder / "kit")["score"] == 100


def test_a_change_to_a_library_regrades_and_renews_the_references_answers(judge):
    judge.write({"problems/course.yaml": "libraries: helper.py", "problems/helper.py": HELPER,
                 "problems/sum/problem.yaml": "reference: sum.py\ntests: [{in: '1 2'}]",
                 "problems/sum/sum.py": USES_HELPER,
                 **in_class({"uses": {"sum.py": USES_HELPER}, "constant": {"sum.py": "print(3)"}})})
    assert scores(judge, "--out", "out") == {"uses": 100, "constant": 100}
    judge.write({"problems/helper.py": HELPER.replace("+", "*")})
    assert scores(judge, "--out", "out") == {"uses": 100, "constant": 0}


def test_a_library_never_stands_in_for_the_students_own_work(judge):
    judge.write({"problems/sum/problem.yaml": "libraries: lib\nreference: sol\ntests: [{in: '1 2'}]",
                 "problems/sum/lib/helper.py": HELPER, "problems/sum/sol/helper.py": HELPER,
                 "problems/sum/sol/sum.py": USES_HELPER,
                 **in_class({"wrong": {"sum.py": USES_HELPER, "helper.py": HELPER.replace("+", "-")}})})
    assert scores(judge) == {"wrong": 0}


@pytest.mark.parametrize("script", [
    "cc -c adder.c && ar rcs lib/libadder.a adder.o",
    pytest.param("cc -shared -fPIC -o lib/libadder.so adder.c", marks=thorough)], ids=["static", "shared"])
def test_headers_and_compiled_libraries_with_and_without_a_makefile(judge, script):
    need("make")
    make_in(judge, "adder", {"adder.c": "int add(int a, int b) { return a + b; }",
                             "include/adder.h": "int add(int, int);"}, f"mkdir lib; {script}")
    [binary] = (judge.folder / "adder/lib").iterdir()
    judge.write({
        "problems/course.yaml": "libraries: ../adder",
        "problems/sum/problem.yaml": 'tests: [{in: "1 2", out: "3"}, {call: twice(4), returns: 8}]',
        "problems/made/problem.yaml": f"build: make\n{SUMS}",
        **in_class({"plain": {"sum.c": USES_HEADER, "made/main.c": USES_HEADER,
                              "made/Makefile": b"all:\n\tcc -o p main.c -ladder\n"},
                    "copies": {"sum/sum.c": USES_HEADER.replace("<adder.h>", '"adder.h"'),
                               "sum/adder.h": "char add(void);", "made/main.c": USES_HEADER,
                               f"made/{binary.name}": b"built for another machine",
                               "made/Makefile": f"all: {binary.name}\n\tcc -o p main.c $<\n".encode()}})})
    assert scores(judge) == {"plain": 200, "copies": 200}


@thorough
def test_a_jar_in_runs_calls_and_unit_tests_and_in_the_autograder(judge):
    need("javac", "jar")
    make_in(judge, "problems/sum/lib", {"Adder.java": """
        package course;
        public class Adder { public static int add(int a, int b) { return a + b; } }"""},
            "javac -d . Adder.java && jar cf adder.jar course")
    program = """import course.Adder;
        public class Sum {
          static int twice(int a) { return Adder.add(a, a); }
          public static void main(String[] a) { System.out.println(Adder.add(1, 2)); } }"""
    judge.write({
        "problems/course.yaml": "only_languages: [java]",
        "problems/sum/problem.yaml": "libraries: [lib/*.jar]\nreference: Sum.java\n"
                                     "tests: [{in: ''}, {call: twice(4)}, {unit: SumTest.java}]",
        "problems/sum/Sum.java": program,
        "problems/sum/SumTest.java": """public class SumTest { @org.junit.Test public void twice() {
            org.junit.Assert.assertEquals(course.Adder.add(2, 2), Sum.twice(2)); } }""",
        **in_class({"copies": {"Sum.java": program, "lib/adder.jar": b"PK old"}})})
    [student] = judge.json("grade", "class")["students"]
    assert student["score"] == 100 and not any(note.get("flag") for note in student["notes"]), student
    judge("pack", "--gradescope", "--out", "staff", exit=0)
    autograder = Autograder(judge.folder / "gradescope", judge.folder / "staff/sum-autograder.zip")
    assert autograder.script("source/setup.sh").returncode == 0
    assert autograder.grade({"Sum.java": program})["score"] == 100


def test_node_modules_of_the_course_and_the_problem_by_require_and_import(judge):
    need("node")
    judge.write({
        "problems/course.yaml": "libraries: node_modules/",
        "problems/node_modules/one/index.js": "module.exports = 1;",
        "problems/sum/problem.yaml": f"libraries: node_modules/\n{SUMS}",
        "problems/sum/node_modules/two/package.json": json.dumps({"type": "module", "exports": "./two.js"}),
        "problems/sum/node_modules/two/two.js": "export default 2;",
        **in_class({"imports": {"sum.mjs": "import one from 'one'; import two from 'two'; console.log(one + two);"},
                    "requires": {"sum.js": "console.log(require('one') + 2);",
                                 "node_modules/one/index.js": "module.exports = 7;"}})})
    assert scores(judge) == {"imports": 100, "requires": 100}


def test_a_kattis_package_gets_the_courses_libraries_also_in_its_kit(judge):
    judge.write({"problems/course.yaml": "libraries: helper.py", "problems/helper.py": HELPER, "sum.py": USES_HELPER,
                 "problems/sum/problem.yaml": "limits: {time_limit: 1}",
                 **{f"problems/sum/data/{group}/1.{end}": text
                    for group, given in [("sample", "1 2"), ("secret", "2 1")]
                    for end, text in [("in", given), ("ans", "3")]}})
    judge("pack", "--out", "kit", exit=0)
    result = judge.json("run", "../sum.py", cwd=judge.folder / "kit")
    assert result["verdict"] == "AC", causes(result)


def test_a_library_that_has_a_hidden_input_by_chance_gives_nothing_away(judge):
    alphabet = "abcdefghijklmnopqrstuvwxyz"
    judge.write({"problems/sum/problem.yaml": "libraries: letters.py\ntests: [{in: a, out: 1},"
                                              f"{{in: {alphabet}, out: 26, hidden: true}}]",
                 "problems/sum/letters.py": f"LETTERS = ' {alphabet} '"})
    judge("pack", "--out", "kit", exit=0)


@pytest.mark.parametrize("value, says", [
    ("lib/*.jar", "problem.yaml:1:12: nothing matches 'lib/*.jar'"), ("[a/x.py, b/x.py]", "two libraries are called"),
    (".", "keeps from students"), ("data", "keeps from students"), ("a", "a/x.py, which sum keeps from students"),
    ("loop", "is a link circular")])
def test_bad_libraries(judge, value, says):
    judge.write({"problems/sum/problem.yaml": f"libraries: {value}\nreference: a/x.py\ntests: [{{files: data/*.in}}]",
                 "problems/sum/data/1.in": "1 2", "problems/sum/a/x.py": "print(3)", "problems/sum/b/x.py": "",
                 "sum.py": "print(3)"})
    if value == "loop":
        (judge.folder / "problems/sum/loop").mkdir()
        (judge.folder / "problems/sum/loop/again").symlink_to(".")
    assert says in " ".join(judge("run", "sum.py", exit=2).stderr.split())
