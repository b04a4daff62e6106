"""The real tools decide what a program needs, and a choice that they leave open holds the score."""

import subprocess

import pytest

from classroom import by_id, ignored, note_kinds, scores, zipped
from harness import need, thorough
from projects import ADDER_C, ADDER_H, MAIN_C, below, graded_class

TESTS = 'limits: {time: 5s}\ntests: [{in: "1 2", out: "3"}]\n'
SUM_PY = "print(sum(map(int, input().split())))\n"
WRONG_C = ADDER_C.replace("+", "-")
IN_C = {"main.c": MAIN_C, "adder.h": ADDER_H}


def java(name, body, package=""):
    return f"{package and f'package {package};'} public class {name} {{ {body} }}"


def java_main(value):
    return f"public static void main(String[] a) throws Exception {{ System.out.println({value}); }}"


def test_the_linker_picks_and_an_open_choice_is_held(judge):
    need("gcc")
    result = graded_class(judge, {"sum/problem.yaml": TESTS}, {
        "draft": IN_C | {"adder.c": ADDER_C, "attempt.c": "int add( {"},
        "needs-the-copy": IN_C | {"adder.c": "int other;", "adder_copy.c": ADDER_C},
        "broken-with-backup": IN_C | {"adder.c": "int add( {", "adder_old.c": ADDER_C},
        "wrong-with-backup": IN_C | {"adder.c": WRONG_C, "adder_old.c": ADDER_C},
        "first-is-right": IN_C | {"adder.c": ADDER_C, "adder2.c": WRONG_C},
        "second-is-right": IN_C | {"adder.c": WRONG_C, "adder2.c": ADDER_C},
        "constructor": {"main.c": '#include <stdio.h>\nint n;\nint main(void) { printf("%d", n); }', "draft1.c": "?",
                        "set.c": "extern int n;\n__attribute__((constructor)) static void set(void) { n = 3; }"}})
    assert scores(result) == {"draft": 100, "needs-the-copy": 100, "broken-with-backup": 0, "wrong-with-backup": 0,
                              "first-is-right": 100, "second-is-right": None, "constructor": 100}
    students = by_id(result)
    assert note_kinds(students["second-is-right"]) == ["same-definition"]
    assert students["broken-with-backup"]["results"][0]["message"].startswith("adder.c:1:")
    assert "attempt.c" not in students["draft"]["results"][0]["compiler_output"]


def test_the_importer_decides_whether_a_broken_module_matters(judge):
    need("python3")
    assert scores(graded_class(judge, {"sum/problem.yaml": TESTS}, {
        "never-imported": {"main.py": "def plot():\n    import charts\n" + SUM_PY, "charts.py": "def ("},
        "imported": {"main.py": "import charts\n" + SUM_PY, "charts.py": "def ("},
        "computed": {"main.py": "__import__('tests.' + 'x').x.go()\ninput()", "tests/x.py": "def go(): print(3)"},
        "own-path": {"main.py": "import sys\nsys.path.append('lib')\n__import__('x')\ninput()", "lib/x.py": "print(3)"},
    })) == {"never-imported": 100, "imported": 0, "computed": 100, "own-path": 100}


def test_a_rival_holds_the_score_only_if_it_may_be_the_work(judge):
    need("python3")
    wrong = SUM_PY.replace("sum(", "max(")
    assert scores(graded_class(judge, {"sum/problem.yaml": TESTS}, {
        "later-download": {"sum.py": wrong, "sum (1).py": SUM_PY},
        "main-and-final": {"main.py": wrong, "final.py": SUM_PY},
        "backup": {"sum.py": wrong, "sum_old.py": SUM_PY},
        "generator": {"work.py": wrong, "gen.py": "print(1, 2)"},
        "other-exercise": {"sum.py": wrong, "exercise.py": "print(input())"},
    })) == {"later-download": None, "main-and-final": None, "backup": 0, "generator": 0, "other-exercise": 0}


def test_a_run_finds_the_files_of_its_own_tree(judge):
    need("python3", "gcc")
    copy = "open('out.txt', 'w').write(open('%s').read())"
    problem = {"sum/problem.yaml": "tests: [{in: '', extra_files: given.txt, out: '', output_files: {out.txt: three}}]",
               "sum/three": "3", "sum/given.txt": "3"}
    assert scores(graded_class(judge, problem, {
        "beside": {"Code/sum.py": copy % "../Docs/n.txt", "Docs/n.txt": "3"},
        "two-up": {"a/b/sum.py": copy % "../../n.txt", "n.txt": "3"},
        "build-folder": {"n.txt": "3", "sum.c": """#include <stdio.h>
            int main(void) { fputc(fgetc(fopen("../n.txt", "r")), fopen("out.txt", "w")); }"""},
        "given-too": {"src/sum.py": "open('../n.txt')\n" + copy % "given.txt", "n.txt": ""},
        "own-source": {"sum.py": "exec(open('step.py').read())", "step.py": copy % "given.txt"},
        "stale-output": {"src/sum.py": "open('../n.txt')", "n.txt": "", "out.txt": "3"},
        "empty-string": {"sum.py": "end = ''\n" + copy % "given.txt"},
        "empty-folder": {"sum.py": "open('logs/run', 'w')\n" + copy % "given.txt", "logs/.gitkeep": ""},
        "in-an-archive": {"hw.zip": zipped({"sum.py": "open('logs/run', 'w')\n" + copy % "given.txt", "logs/": ""})},
    })) == {"beside": 100, "two-up": 100, "build-folder": 100, "given-too": 100, "own-source": 100, "stale-output": 0,
            "empty-string": 100, "empty-folder": 100, "in-an-archive": 100}


def test_a_file_is_offered_under_the_name_that_the_problem_asks_for(judge):
    need("python3")
    add = "def add(a, b): return a + b\n"
    problem = {"calc/problem.yaml": TESTS + "provided: grader.py\nreference: model\n", "calc/model/src/calc.py": add,
               "calc/grader.py": "import math\nfrom src.calc import add\nprint(add(math.floor(1.5), 2))"}
    assert scores(graded_class(judge, problem, {
        "only-src": {"src/calc.py": add},
        "with-init": {"src/__init__.py": "", "src/calc.py": "from .plus import add", "src/plus.py": add},
        "with-tests": {"src/calc.py": add, "tests/test_calc.py": "from src.calc import add"},
        "capital": {"src/Calc.py": add},
        "numbered": {"2023001_学生甲_calc.py": add, "main.py": "print("},
        "like-a-library": {"Math.py": add},
        "two-fit": {"calc_a.py": add.replace("+", "-"), "calc_b.py": add},
    })) == {"only-src": 100, "with-init": 100, "with-tests": 100, "capital": 100, "numbered": 100,
            "like-a-library": 100, "two-fit": None}


def test_a_package_serves_for_a_module(judge):
    need("python3")
    add = "def add(a, b): return a + b\n"
    problem = {"bank/problem.yaml": TESTS + "provided: grader.py\nreference: bank.py\n", "bank/bank.py": add,
               "bank/grader.py": "from bank import add\nprint(add(1, 2))"}
    relative = {"__init__.py": "from .account import add", "account.py": add, "errors.py": "N = 1"}
    assert scores(graded_class(judge, problem, {
        "in-src": below("src/bank", relative | {"__init__.py": "from bank.account import add"}) | {"README": ""},
        "relative": below("bank", relative), "bare": relative})) == {"in-src": 100, "relative": 100, "bare": 100}


def test_a_command_gets_the_scripts_in_folders_that_builds_use_too(judge):
    problem = {"words/problem.yaml": 'required_files: [run.sh]\ntests: [{command: "sh run.sh", out: "3"}]'}
    assert scores(graded_class(judge, problem, {
        f"in-{folder}": {"run.sh": f"cat {folder}/n.dat", f"{folder}/n.dat": "3"} for folder in ["bin", "release"]
    })) == {"in-bin": 100, "in-release": 100}


def test_a_plain_mistake_among_other_files_gets_no_flag_and_no_false_word(judge):
    need("gcc")
    result = graded_class(judge, {"sum/problem.yaml": TESTS}, {"ann": {
        "main.c": MAIN_C.replace('#include "adder.h"', 'int add(int, int);\nconst char *file = "settings.json";'),
        "part1.c": WRONG_C.replace('#include "adder.h"', "") + "int main(void) {}", "unused.c": "void f(void) {}",
        "examples/sum.c": "int main(void) {}", "settings.json": "{}"}})
    assert scores(result) == {"ann": 0} and note_kinds(by_id(result)["ann"]) == []
    assert {path for path in ignored(result) if path.startswith("ann/")} == {"ann/unused.c", "ann/examples/sum.c"}


def test_a_file_of_the_program_serves_no_import_of_the_interpreters_own_start(judge):
    need("python3")
    subprocess.run(["python3", "-m", "venv", "--without-pip", "env"], cwd=judge.folder, check=True)
    packages, = judge.folder.glob("env/lib/python*/site-packages")
    (packages / "early.pth").write_text("import keyword\n")
    course = {"course.yaml": f"languages: {{python: {{tool: {judge.folder}/env/bin/python3}}}}",
              "sum/problem.yaml": TESTS}
    students = {"ann": {"sum.py": SUM_PY, "keyword.py": "print('mine')"}}
    assert scores(graded_class(judge, course, students)) == {"ann": 100}


def test_a_file_that_the_problem_includes_needs_no_name_of_a_problem(judge):
    need("gcc")
    header = "int add(int a, int b) { return a + b; }\n"
    problems = {"sum/problem.yaml": TESTS + "provided: grader.c\nreference: adder.h\n", "sum/grader.c": MAIN_C,
                "sum/adder.h": header, "other/problem.yaml": TESTS}
    assert scores(graded_class(judge, problems, {
        "header": {"adder.h": header, "other.py": SUM_PY},
        "with-main": {"sum/adder.h": header, "sum/main.c": MAIN_C, "other.py": SUM_PY},
        "renamed": {"sum.h": header, "other.py": SUM_PY},
        "two-fit": {"sum/a.h": "?", "sum/b.h": header, "other.py": SUM_PY},
    })) == {"header": 200, "with-main": 200, "renamed": 200, "two-fit": None}


def test_calls_reach_files_of_any_name(judge):
    need("python3")
    problem = {"stats/problem.yaml": 'tests: [{call: "total([1, 2])", returns: "3"}, {call: "twin(1)", returns: "1"}]'}
    total, twin = "def total(xs): return sum(xs)\n", "def twin(x): return x\n"
    assert scores(graded_class(judge, problem, {
        "like-a-backup": {"total.py": total, "deep_copy.py": twin},
        "with-main": {"stats.py": total + twin, "main.py": "import stats\ntotal = stats.total([4])"},
        "with-exercise": {"stats.py": total + twin, "exercise1.py": "def total(xs): pass"},
    })) == {"like-a-backup": 100, "with-main": 100, "with-exercise": 100}


def test_a_header_alone_stops_no_class(judge):
    need("gcc")
    problem = {"p/problem.yaml": """
        only_languages: [c]
        tests: [{in: "1 2", out: "3"}, {call: "add(1, 2)", returns: "3"}, {forbid: [qsort]}]"""}
    add = "int add(int a, int b) { return a + b; }\n"
    assert scores(graded_class(judge, problem, {
        "header": {"p.h": add}, "whole": {"p.c": '#include <stdio.h>\n' + add + 'int main(void) { puts("3"); }'},
    })) == {"header": pytest.approx(66.67), "whole": 100}


@thorough
def test_javac_finds_the_classes(judge):
    need("javac")
    reads = "new java.util.Scanner(System.in).nextInt() + 2"
    broken = {"Attempt.java": "class Attempt {"}
    result = graded_class(judge, {"testcircle/problem.yaml": TESTS, "max/problem.yaml": TESTS}, {
        "named-test": {"TestCircle.java": java("TestCircle", java_main(reads)),
                       "testcircle/Welcome.java": java("Welcome", java_main(0))},
        "other-main": {"testcircle.java": "class Helper { static void main(int x) {} } "
                                          f"class Adder {{ {java_main(3)} }}"},
        "variable": {"TestCircle.java": java("TestCircle", "static int Max = 3; " + java_main("Max")),
                     "Max.java": java("Max", java_main(3).replace(";", ""))},
        "second-class": below("testcircle", broken | {"Main.java": java("Main", java_main("Three.N")),
                                                      "Shapes.java": "class Three { static int N = 3; }"}),
        "reflection": below("testcircle", broken | {
            "Main.java": java("Main", java_main('Class.forName("Two").getName().length()')),
            "Two.java": java("Two", "")})})
    assert set(scores(result).values()) == {100}, scores(result)


@thorough
def test_unit_tests_take_the_files_that_they_name(judge):
    need("javac", "python3")
    fee = "public static int fee() { return 5; }"
    area = "def area(r): return r * r\n"
    problems = {
        "bank/problem.yaml": "reference: Bank.java\ntests: [{unit: BankTest.java}]",
        "bank/Bank.java": java("Bank", fee),
        "bank/BankTest.java": java("BankTest", "@org.junit.Test public void fee() { assert Bank.fee() == 5; }"),
        "shapes/problem.yaml": "reference: square.py\ntests: [{unit: test_shapes.py}]", "shapes/square.py": area,
        "shapes/test_shapes.py": "import square\ndef test_area(): assert square.area(2) == 4"}
    assert scores(graded_class(judge, problems, {
        "own-package": {"src/homework/Bank.java": java("Bank", fee, "homework"), "square.py": area},
        "unused-main": {"Bank.java": java("Bank", fee), "shapes/square.py": area, "shapes/main.py": "print("},
    })) == {"own-package": 200, "unused-main": 200}
