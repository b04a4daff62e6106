"""A program that works with its language's ordinary commands works here, with `run` and `grade` alike."""

import random
import subprocess
import zipfile
from pathlib import Path

import pytest

from classroom import by_id, notes, zipped
from harness import ROOT, SUM_C, need, need_module, thorough
from projects import ADDER_C, ADDER_H, MAIN_C, PROJECTS, below

PROBLEM = 'limits: {time: 5s}\ntests: [{in: "1 2", out: "3"}]\n'
SUM_PY = "print(sum(map(int, input().split())))\n"
ADD_PY = "def add(a, b):\n    return a + b\n"
USE_ADD = "print(add(*map(int, input().split())))\n"
ADD_C = "int add(int a, int b) { return a + b; }\n"
DRIVER_C = MAIN_C.replace('#include "adder.h"', "int add(int, int);")
JAVA_SUM = "public static void main(String[] a) { var s = new java.util.Scanner(System.in); System.out.println(%s); }"
JAVA_DEMO = "public static void main(String[] a) { System.out.println(0); }"
LANGUAGES = need_module("yaml").safe_load("".join(map(Path.read_text, ROOT.glob("judge/languages/*/assets/*.yaml"))))
LANGUAGE_TOOLS = {"c": "gcc", "cpp": "g++", "python": "python3", "java": "javac", "pascal": "fpc", "rust": "rustc",
                  "go": "go", "javascript": "node"}
TOOLS = {extension: LANGUAGE_TOOLS[name] for name in LANGUAGES for extension in LANGUAGES[name]["extensions"]}


def judged(judge, files, provided=None, settings=""):
    """The result of `run`, and the student from `grade`."""
    need(*{tool for extension, tool in TOOLS.items() if any(name.endswith(extension) for name in files)})
    settings += f"provided: {list(provided)}\n" if provided else ""
    judge.write({"problems/sum/problem.yaml": PROBLEM + settings, "problems/gcd/problem.yaml": PROBLEM,
                 **below("problems/sum", provided or {}), **below("class/ann", files), "class/zed/notes.txt": ""})
    return judge.json("run", "class/ann", "-p", "sum"), by_id(judge.json("grade", "class", "-p", "sum"))["ann"]


def accepted(judge, files, provided=None):
    result, student = judged(judge, files, provided)
    assert (result["verdict"], student["score"]) == ("AC", 100), (result["message"], result["compiler_output"], student)
    return student


@thorough
@pytest.mark.parametrize("name", PROJECTS)
def test_a_project_does_what_the_plain_command_does(judge, name):
    tool, command, files = PROJECTS[name]
    need(tool)
    judge.write(below("plain", files))
    plain = subprocess.run(command, shell=True, cwd=judge.folder / "plain", input="1 2\n",
                           capture_output=True, text=True)
    assert plain.stdout == "3\n", plain.stderr
    student = accepted(judge, below("Homework 1", files))
    assert not notes(student)
    assert ("was graded, and not" in notes(student, flag=False)) == (name in ["intellij", "pycharm"]), \
        "only an IDE's sample is a second program"


OWN = {
    "scratch and backups": {"sum.c": SUM_C, "old/scratch.c": "my scratch", "notes.c": "int f( {",
                            "gcd.c": "int main({"},
    "include in a comment": {"sum.c": '/*\n#include "add.c"\n*/\n' + DRIVER_C, "add.c": ADD_C},
    "a helper's own main": {"main.c": MAIN_C, "adder.h": ADDER_H, "adder.c": ADDER_C + "int main(void) { return 1; }"},
    "a main for debugging": {"a.c": DRIVER_C, "b.c": ADD_C + "#ifdef TEST\nint main(void) { return 1; }\n#endif\n"},
    "letter case": {"main.c": MAIN_C.replace("adder.h", "lib\\Adder.h"), "lib/adder.h": ADD_C},
    "angles": {"src/main.c": MAIN_C.replace('"adder.h"', "<adder.h>"), "include/adder.h": ADD_C,
               "include/stdio.h": "?"},
    "defined by a macro": {"main.c": MAIN_C,
                           "adder.h": ADDER_H + "#define MAKE(f) int f(int a, int b) { return a + b; }",
                           "made.c": '#include "adder.h"\nMAKE(add)'},
    "own strlen": {"sum.c": "#include <stdio.h>\n#ifdef LOCAL\nvoid f(int x) {\n#else\nvoid f() {\n#endif\n}\n"
                            'int strlen(const char *s) { return 0; }\n'
                            'int main() { char b[9]; sprintf(b, "%d", 3); fputs(b, stdout); }'},
    "overloads": {"a.cpp": DRIVER_C.replace("add(int, int);", "add(int, int), add(int);\nint add(int a) { return a; }"),
                  "b.cpp": ADD_C},
    "data file": {"main.py": "print(int(open('data/three.txt').read()))", "data/three.txt": "3"},
    "data beside the script": {"src/main.py": "print(open(__file__[:-7] + 'n.txt').read())", "src/n.txt": "3"},
    "own tests": {"main.py": ADD_PY + USE_ADD, "test_main.py": "import unittest, main\nunittest.main()"},
    "import in a comment": {"solve.py": "from helper import add\n" + USE_ADD, "helper.py": "# import solve\n" + ADD_PY},
    "another problem is broken": {"sum.py": "from math import gcd\n" + SUM_PY, "gcd.py": "while b"},
    "package": {"adder/__init__.py": "", "adder/core.py": ADD_PY,
                "adder/__main__.py": "from .core import add\n" + USE_ADD},
    "package in src": {"src/adder/__init__.py": "", "src/adder/core.py": ADD_PY, "README": "",
                       "src/adder/cli.py": "from . import core\nadd = core.add\n" + USE_ADD},
    "standard name in a subfolder": {"main.py": "import random\nfrom utils.math import add\n" + USE_ADD,
                                     "utils/math.py": ADD_PY},
    "module in a subfolder": {"main.py": "from core import add\n" + USE_ADD, "lib/core.py": ADD_PY},
    "computed import": {"main.py": "add = __import__('co' + 're').add\n" + USE_ADD, "core.py": ADD_PY},
    "content root": {"src/main.py": "from src.core import add\n" + USE_ADD, "src/core.py": ADD_PY},
    "two classes": {"Sum.java": f"class Pair {{ {JAVA_DEMO} }} "
                                f"class Sum {{ {JAVA_SUM % 's.nextInt() + s.nextInt()'} }}"},
    "a helper class's main": {"App.java": f"public class App {{ {JAVA_SUM % 'Pair.THREE'} }}", "Draft.java": "class {",
                              "Pair.java": f"public class Pair {{ static int THREE = 3; {JAVA_DEMO} }}"},
    "unit": {"sum.pas": "uses\n  adder;\nbegin writeln(three) end.", "other.pas": "unit other; ?",
             "Adder.pas": "unit Adder; interface const three = 3; implementation end."},
    "cargo's bin": {"src/main.rs": 'fn main() { println!("Hello, world!"); }', "Cargo.toml": "[package]\nname='hw'",
                    "src/bin/sum.rs": 'fn main() { print!("{}", include_str!("../../n.txt")); }', "n.txt": "3"},
    "go backup": {"main.go": 'package main\nimport "fmt"\nfunc main() { fmt.Println(N(0)) }',
                  "n.go": "package main\ntype N int",
                  "text.go": 'package main\nfunc (N) String() string { return "3" }',
                  "main_old.go": "package main\nfunc main() {}"},
    "a generator in another language": {"hw.c": SUM_C, "gen.py": "print(1, 2)"},
    "a plot with an entry point": {"hw.py": SUM_PY, "plot.py": "if __name__ == '__main__':\n    print(0)"},
    "an unused helper with the problem's name": {"main.py": SUM_PY, "sum_utils.py": ADD_PY},
    "data named like a document, or in another case": {
        "main.py": "print(int(open('one.md').read()) + int(open('Data/Two.txt').read()))",
        "one.md": "1", "data/two.txt": "2"},
    "the project's standard": {"main.cpp": SUM_C + "consteval int f() { return 0; }",
                               "CMakeLists.txt": "set(CMAKE_CXX_STANDARD 20)"},
    "C beside C++, and a Makefile's macro": {
        "main.cpp": DRIVER_C.replace("int add(", 'extern "C" int add(') + "int room[SIZE];", "add.c": ADD_C,
        "Makefile": "CXXFLAGS=-DSIZE=9"},
    "cargo's variables": {"src/main.rs": 'fn main() { print!("{}", &env!("CARGO_PKG_VERSION")[..1]); }',
                          "Cargo.toml": '[package]\nname = "hw"\nversion = "3.0.0"\nedition = "2024"'},
    "delphi": {"hw.pas": "function three: integer; begin Result := 3 end;\nbegin writeln(three) end."},
    "a delphi project": {"Hw.dpr": "program Hw;\n{$APPTYPE CONSOLE}\nbegin writeln(3) end.", "Hw.dproj": "<Project/>"},
    "void main": {"hw.c": '#include <stdio.h>\nvoid main() { printf("%d\\n", 3); }'},
    "a demo with the problem's name": {
        "main.py": SUM_PY, "sum_demo.py": "if __name__ == '__main__':\n    print('2 + 2 =', 4)"},
    "a program in bin": {"bin/hw.py": SUM_PY, "README": ""},
    "required json": {"app.js": 'console.log(require("./Lib").n)', "lib.js": 'exports.n = require("./n.json")',
                      "n.json": "3"},
}


@pytest.mark.parametrize("name", OWN)
def test_an_ordinary_hand_in_is_accepted(judge, name):
    accepted(judge, OWN[name])


C_DRIVER = {"driver.c": DRIVER_C}
PYTHON_DRIVER = {"driver.py": "from solution import add\n" + USE_ADD}
DRIVEN = {
    "header only": ({"adder.h": "template <class T> T add(T a, T b) { return a + b; }"}, {"driver.cpp": MAIN_C}),
    "spare files": ({"add.c": ADD_C, "add (1).c": ADD_C, "add_old.c": ADD_C.replace("+", "-"), "driver-1.c": DRIVER_C,
                     "test_add.c": "int add(int, int); int main(void) { return add(1, 2); }"}, C_DRIVER),
    "own main": ({"sum.c": ADD_C + "int main(void) { add(1, 1); }"}, C_DRIVER),
    "own main apart": ({"src/add.c": ADD_C, "src/main.c": SUM_C, "plot.py": "?"}, C_DRIVER),
    "included with its main": ({"adder.c": ADD_C + "int main() {}"},
                               {"driver.c": MAIN_C.replace("adder.h", "adder.c")}),
    "angles": ({"add.c": "#include <adder.h>\n" + ADD_C}, {"driver.c": MAIN_C, "adder.h": ADDER_H}),
    "renamed module": ({"solution-1.py": ADD_PY, "try.py": "?"}, PYTHON_DRIVER),
}


@pytest.mark.parametrize("name", DRIVEN)
def test_the_driver_takes_what_it_needs(judge, name):
    accepted(judge, *DRIVEN[name])


def test_a_choice_is_told_to_the_student_and_flagged(judge):
    _, student = judged(judge, {"sum.py": "print(4)", "final.py": SUM_PY})
    said = "sum.py was graded, and not final.py, because of its name."
    assert said in notes(student)
    for form in ["text", "json", "gradescope"]:
        assert said in judge("run", "class/ann", "-p", "sum", "--format", form, exit=1).stdout


@pytest.mark.parametrize("unit, is_mended", [("unit1.pas", False), ("uNit1.pas", True)])
def test_a_pascal_unit_is_mended_only_where_the_compiler_would_miss_it(judge, unit, is_mended):
    student = accepted(judge, {
        "sum.pas": "program sum; uses Unit1; var a, b: longint; begin read(a, b); writeln(a + b) end.",
        unit: "unit Unit1; interface implementation end."})
    assert ("was taken to mean" in notes(student, flag=False)) == is_mended


def test_run_opens_an_archive(judge):
    files = {"hw/main.py": "from core import add\nopen('n.txt')\n" + USE_ADD, "hw/core.py": ADD_PY, "hw/n.txt": "",
             "hw/.venv/large": bytes(5 << 20)}
    judge.write({"problems/sum/problem.yaml": PROBLEM, "hw.zip": zipped(files, zipfile.ZIP_STORED),
                 "cut.zip": zipped(files)[:100]})
    assert judge.json("run", "hw.zip")["verdict"] == "AC"
    assert "cut.zip: damaged" in judge("run", "cut.zip", exit=2).stderr


LACKING = {
    "npm package": ({"app.js": 'require("tiny")', "node_modules/tiny/index.js": ""}, "may need node_modules"),
    "jar": ({"App.java": "import org.tiny.Sum; class App { public static void main(String[] a) {} }",
             "lib/tiny.jar": "PK"}, "may need tiny.jar"),
    "pip package": ({"app.py": "import tiny_sum"}, "needs a library"),
    "header": ({"app.c": "#include <conio.h>\n" + SUM_C}, "needs a library"),
    "later standard": ({"app.cpp": "consteval int f() { return 0; }\n" + SUM_C}, "C++20 or later"),
    "hidden file": ({"app.py": "open('.env')", ".env": ""}, "The code names .env"),
    "log outside": ({"app.py": "open('../run.log', 'a')\n" + SUM_PY}, "the sandbox denies"),
    "waiting for enter": ({"app.py": SUM_PY + "\ninput()"}, "printed the right answer"),
    "void main that exits": ({"app.c": '#include <stdio.h>\n#include <stdlib.h>\nvoid main() { puts("3"); exit(1); }'},
                             "printed the right answer"),
    "no return": ({"app.cpp": '#include <cstdio>\nint solve() { puts("4"); }\nint main() { solve(); }'},
                  "no return statement"),
}


@pytest.mark.parametrize("name", LACKING)
def test_what_the_students_machine_has_and_this_one_lacks_is_flagged(judge, name):
    files, words = LACKING[name]
    result, student = judged(judge, files)
    assert any(words in finding["text"] for finding in result["findings"]) and words in notes(student)


def test_one_file_of_several_is_told_to_name_its_folder(judge):
    judge.write({"problems/sum/problem.yaml": PROBLEM, "hw/main.py": "from core import add\n" + USE_ADD,
                 "hw/core.py": ADD_PY})
    assert "name their folder" in judge.json("run", "hw/main.py", exit=1)["findings"][-1]["text"]
    judge("run", "hw", exit=0)


def test_work_in_a_build_folder_is_flagged_when_nothing_else_was_found(judge):
    judge.write({"problems/sum/problem.yaml": PROBLEM, "problems/gcd/problem.yaml": PROBLEM,
                 "class/ann/out/main.py": SUM_PY, "class/bob/out/main.py": SUM_PY, "class/bob/sum.py": SUM_PY})
    students = by_id(judge.json("grade", "class"))
    assert "out/main.py was not graded: in a build folder." in notes(students["ann"])
    assert students["ann"]["score"] is None and students["bob"]["score"] == 100


def test_a_plain_mistake_is_blamed_on_nothing_else(judge):
    result, student = judged(judge, {"sum.py": "print(4)"})
    assert result["message"] == 'line 1: expected "3", got "4"' and not notes(student)


def test_a_header_behind_online_judge_is_explained(judge):
    result, _ = judged(judge, {"sum.c": '#ifndef ONLINE_JUDGE\n#include "/home/me/trace.h"\n#endif\n' + SUM_C})
    assert result["verdict"] == "CE" and "ONLINE_JUDGE" in result["message"]


@pytest.mark.parametrize("files, verdict", [
    ({"sum.py": "print(open('in.txt').read()[2], file=open('other', 'w'))", "out.txt": "3"}, "WA"),
    ({"sum.py": "print(sum(map(int, open('in.txt').read().split())), file=open('out.txt', 'a'))",
      "in.txt/x": "5 5", "out.txt": "10\n"}, "AC"),
], ids=["a handed-in output earns nothing", "stale files cost nothing"])
def test_own_files_yield_to_the_problems(judge, files, verdict):
    result, _ = judged(judge, files, settings="io: {input: in.txt, output: out.txt}\n")
    assert result["verdict"] == verdict


def test_run_in_a_kit_takes_nothing_from_the_problems(judge):
    judge.write({"problems/sum/problem.yaml": PROBLEM, "problems/sum/sum.py": SUM_PY, "mine.py": "print(4)"})
    assert judge.json("run", ".")["verdict"] == "WA"


UNRELATED = {"notes.txt": "todo", "gcd.c": "int main( {", "gcd.py": "def", "scratch.c": "int unused(void) { ?",
             "test_all.py": "import unittest", "test_all.c": "int main(void) { return 1; }", "main_old.py": "print(0)",
             "adder_old.c": ADDER_C.replace("+", "-"), "core copy.py": "?", "report.pdf": "%PDF", "main.o": "?",
             "gen.js": "console.log(1, 2)", "plot.py": "if __name__ == '__main__':\n    print(0)",
             "sum_utils.py": "N = 1"}


def found(result):
    """A program that passes nothing is held if another file could have been started."""
    return result["automatic_score"] if result["score"] is None else result["score"]


@thorough
@pytest.mark.parametrize("sign, score", [("+", 100), ("*", 0)])
def test_unrelated_files_and_renaming_change_no_verdict(judge, sign, score):
    programs = [{"main.c": MAIN_C, "adder.h": ADDER_H, "adder.c": ADDER_C.replace("+", sign)},
                {"main.py": "from core import add\nopen('words.txt')\n" + USE_ADD, "words.txt": "",
                 "core.py": ADD_PY.replace("+", sign)}]
    judge.write({"problems/sum/problem.yaml": PROBLEM, "problems/gcd/problem.yaml": PROBLEM})
    chance = random.Random(sign)
    for number in range(12):
        files = dict(chance.sample(sorted(UNRELATED.items()), chance.randrange(len(UNRELATED))))
        for name, text in programs[number % 2].items():
            files[name.replace(".", chance.choice([".", "-1.", "-12.", " (2)."]))] = text
        judge.write(below(f"class/{number}", files))
        judge.write({f"canvas/s_{100 + number}_{900 + i}_{name}": text for i, (name, text) in enumerate(files.items())})
        assert found(judge.json("run", f"class/{number}", "-p", "sum", "--no-diagnosis")) == score, sorted(files)
    for download, layout in [("class", "folders"), ("canvas", "canvas")]:
        students = judge.json("grade", download, "-p", "sum", "--layout", layout)["students"]
        assert [found(student["results"][0]) for student in students] == [score] * 12
