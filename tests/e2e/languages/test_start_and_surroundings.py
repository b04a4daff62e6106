"""The judge's own choices, of the file to start and of what a run is given, never cost a mark unseen."""

import pytest

from classroom import by_id, note_kinds, notes, scores, zipped
from harness import need, thorough
from projects import below, graded_class

TWICE = 'limits: {time: 5s}\ntests: [{in: "4", out: "8"}, {in: "0", out: "0"}, {in: "1", out: "2", hidden: true}, ' \
        '{in: "2", out: "4"}]\n'
RIGHT = "print(2 * int(input()))\n"
HALF_RIGHT = "print(int(input()) ** 2)\n"


def graded(judge, problems, students):
    result = graded_class(judge, problems, students)
    return {id: (score, *note_kinds(by_id(result)[id])) for id, score in scores(result).items()}


def test_a_guessed_start_that_looks_wrong_is_held(judge):
    need("python3")
    reader = "def read():\n    return int(input())\n"
    hidden_use = "print(2 * __import__('rea' + 'der').read())"
    assert graded(judge, {"twice/problem.yaml": TWICE}, {
        "helper-started": {"reader.py": reader, "app.py": hidden_use},
        "named-helper-started": {"twice.py": reader, "app.py": hidden_use.replace("'rea' + 'der'", "'tw' + 'ice'")},
        "demo-started": {"reader.py": reader + "if __name__ == '__main__':\n    print(0)", "app.py": hidden_use},
        "taken-for-a-test": {"reader.py": reader, "tester.py": "import reader\nprint(2 * reader.read())"},
        "plain-helper": {"reader.py": reader, "app.py": "import reader\nprint(reader.read() + 9)"},
        "passes-none": {"app.py": "print(int(input()) + 9)", "run.py": "if __name__ == '__main__':\n    print(4)"},
        "passes-some": {"app.py": HALF_RIGHT, "run.py": "if __name__ == '__main__':\n    print(4)"},
        "named": {"twice.py": "print(int(input()) + 9)", "gen.py": "print(4)"},
        "own-cases": {"app.py": "", "work.py": reader, "test_work.py": "import pytest, work"},
    }) == {"helper-started": (None, "start-guessed"), "named-helper-started": (None, "start-guessed"),
           "demo-started": (None, "start-guessed"), "taken-for-a-test": (None, "start-guessed"),
           "passes-none": (None, "start-guessed"), "plain-helper": (0,), "passes-some": (50,),
           "named": (0,), "own-cases": (0,)}
    assert "--assign 'app.py=twice'" in " ".join(judge("run", "class/helper-started", exit=1).stdout.split())
    settled = judge.json("grade", "class", "--assign", "helper-started/app.py=twice")
    assert scores(settled)["helper-started"] == 100


@pytest.mark.parametrize("problem, number", [('tests: [{arguments: ["4"], out: "8"}]', "sys.argv[1]"),
                                             ('io: {input: n}\ntests: [{in: "4", out: "8"}]', "open('n').read()")])
def test_a_file_that_asks_a_question_is_only_a_guess_where_tests_give_no_standard_input(judge, problem, number):
    assert graded(judge, {"twice/problem.yaml": problem}, {
        "ann": {"make_data.py": "print(input('rows? '))", "work.py": f"import sys\nprint(2 * int({number}))"}
    })["ann"] in [(None, "start-guessed"), (100,)]


def test_a_start_without_a_problems_name_beside_a_helper_that_has_one_is_held(judge):
    assert graded(judge, {"twice/problem.yaml": TWICE, "other/problem.yaml": TWICE}, {
        "ann": {"twice.py": "def twice(n): return 2 * n", "other.py": RIGHT,
                "main.py": "import twice\nprint(twice.twice(int(input())))"}}) == {"ann": (None, "start-guessed")}


@thorough
def test_package_json_says_what_starts(judge):
    need("node")
    reader = "exports.read = () => Number(require('fs').readFileSync(0, 'utf8'));"
    assert graded(judge, {"twice/problem.yaml": TWICE}, {
        "alias": {"package.json": '{"imports": {"#lib/*": "./lib/*.js"}}', "lib/io.js": reader,
                  "src/app.js": "console.log(2 * require('#lib/io').read());"},
        "script": {"package.json": '{"main": "io.js", "scripts": {"start": "node --no-warnings app.js"}}',
                   "io.js": reader, "app.js": "console.log(2 * require(`${__dirname}/` + 'io').read());"},
    }) == {"alias": (100,), "script": (100,)}


def test_a_script_may_write_beside_itself_and_finds_the_tests_files_there(judge):
    need("python3")
    here = "import pathlib\nHERE = pathlib.Path(__file__).resolve().parent\n"
    copy = here + "(HERE / 'out.txt').write_text((HERE / 'given.txt').read_text())"
    problem = {"copy/problem.yaml": "tests: [{extra_files: given.txt, out: '', output_files: {out.txt: three}}]",
               "copy/three": "3", "copy/given.txt": "3"}
    assert graded(judge, problem, {
        "beside": {"copy.py": copy, "given.txt": "stale"},
        "log": {"src/main.py": "import log\nopen('out.txt', 'w').write('3')", "run.log": "",
                "src/log.py": here + "open(HERE.parent / 'run.log', 'a')\n(HERE / 'cache').mkdir()"},
        "stale-output": {"copy.py": here, "out.txt": "3"},
        "in-a-folder": {"src/main.py": copy, "README": ""},
    }) == {"beside": (100,), "log": (100,), "stale-output": (0,), "in-a-folder": (None, "file-not-found")}


def test_what_only_the_students_own_run_has_holds_the_score(judge):
    need("python3")
    assert graded(judge, {"twice/problem.yaml": TWICE}, {
        "hidden-file": {"twice.py": "open('.env')\n" + RIGHT, ".env": ""},
        "hidden-and-unused": {"twice.py": HALF_RIGHT, ".env": "", "venv/pyvenv.cfg": ""},
        "archive": {"twice.py": "open('n.zip')\n" + RIGHT, "n.zip": zipped({"n.txt": "2"})},
        "listed": {"twice.py": "import glob\nassert glob.glob('notes/*.md')\n" + RIGHT, "notes/a.md": "a"},
        "own-package": {"twice.py": "import tiny\n" + RIGHT, "venv/lib/tiny.py": ""},
        "declared": {"twice.py": "import tiny\n" + RIGHT, "requirements.txt": "tiny"},
        "undeclared": {"twice.py": "import tiny\n" + RIGHT},
        "flattened": {"twice.py": "open('data/n.txt')\n" + RIGHT, "n.txt": ""},
        "denied-late": {"twice.py": "n = int(input())\nif n == 1: open('../log', 'w')\nprint(2 * n)"},
        "does-without": {"twice.py": "import os\nos.system('clear')\n" + HALF_RIGHT},
    }) == {"hidden-file": (None, "withheld-from-run"), "hidden-and-unused": (50,),
           "archive": (None, "withheld-from-run"), "listed": (100,),
           "own-package": (None, "library-not-used"), "declared": (None, "library-not-downloaded"),
           "undeclared": (0, "missing-library"), "flattened": (None, "file-not-found"),
           "denied-late": (None, "doubt-in-hidden-test"), "does-without": (50,)}


@thorough
def test_a_compiled_program_that_lacks_its_own_library_is_held(judge):
    need("javac", "rustc")
    uses = "public class Twice { public static void main(String[] a) { StdOut.println(8); } }"
    crate = '[package]\nname = "hw"\n[dependencies]\n'
    assert graded(judge, {"twice/problem.yaml": TWICE}, {
        "jar": {"Twice.java": uses, "lib/stdlib.jar": b"PK"}, "built-jar": {"Twice.java": uses, "dist/hw.jar": b"PK"},
        "crate": {"src/main.rs": "use rand::Rng; fn main() {}", "Cargo.toml": crate + 'rand = "0.8"'},
        "typo": {"src/main.rs": "use std::colections; fn main() {}", "Cargo.toml": crate},
    }) == {"jar": (None, "library-not-used"), "built-jar": (0,), "crate": (None, "library-not-downloaded"),
           "typo": (0, "missing-library")}


@thorough
def test_a_built_program_finds_the_data_around_it(judge):
    need("gcc", "cmake", "make")
    main = '#include <stdio.h>\nint main(void) { putchar(fgetc(fopen("%s", "r"))); }'
    lists = "cmake_minimum_required(VERSION 3.14)\nproject(p C)\nadd_executable(p main.c)\n"
    tests = 'tests: [{in: "", out: "3"}]\n'
    assert graded(judge, {"cm/problem.yaml": "build: cmake\n" + tests, "mk/problem.yaml": "build: make\n" + tests}, {
        "copied": below("cm", {"CMakeLists.txt": lists + "set(N 3)\nconfigure_file(n.txt n.txt)", "n.txt": "${N}",
                               "main.c": main % "n.txt"}),
        "above": below("cm", {"CMakeLists.txt": lists, "res/n.txt": "3", "main.c": main % "../res/n.txt"}),
        "made": below("mk", {"Makefile": "all:\n\tmkdir bin; cc -o bin/p main.c; echo 3 > bin/n.txt\n",
                             "main.c": main % "n.txt"}),
        "fetched": below("cm", {"main.c": main % "n.txt", "CMakeLists.txt": lists + (
            "include(FetchContent)\nFetchContent_Declare(tiny URL file:///absent/tiny.zip)\n"
            "FetchContent_MakeAvailable(tiny)")}),
    }) == {"copied": (100,), "above": (100,), "made": (100,), "fetched": (None, "library-not-downloaded")}


@thorough
def test_what_a_build_file_or_a_binarys_place_would_give_is_no_zero(judge):
    need("gcc", "make")
    main = '#include <stdio.h>\n#include <libgen.h>\nint main(int n, char **words) { %s }'
    reads = 'putchar(fgetc(fopen(%s, "r")));'
    beside = 'char path[999]; sprintf(path, "%s/n.txt", dirname(words[0]));' + reads % "path"
    tests = 'tests: [{in: "", out: "3"}]\n'
    build = "all:\n\tcc -o p main.c"
    assert graded(judge, {"plain/problem.yaml": tests, "mk/problem.yaml": "build: make\n" + tests}, {
        "beside": below("plain", {"main.c": main % beside, "n.txt": "3"}),
        "macro": below("plain", {"main.c": main % "puts(TEXT);", "Makefile": build + " -DTEXT='\"3\"'"}),
        "typo": below("plain", {"main.c": main % "puts(TEXT);", "Makefile": build + " -lm"}),
        "script": below("mk", {"main.c": main % (reads % '"n.txt"'), "make.sh": "echo 3 > n.txt",
                               "Makefile": build + "; ./make.sh"}),
        "output-folder": below("mk", {"main.c": main % (reads % '"out/n.txt"'), "out/n.txt": "3", "Makefile": build}),
        "given-object": below("mk", {"main.c": main % "", "given.o": "?", "Makefile": build + " given.o"}),
        "own-object": below("mk", {"main.c": main % "", "main.o": "?", "Makefile": build + " # main.o"}),
    }) == {"beside": (100,), "macro": (None, "build-file-not-used"), "typo": (0,), "script": (100,),
           "output-folder": (100,), "given-object": (None, "withheld-from-build"), "own-object": (0,)}


def test_what_is_left_out_is_called_what_it_is(judge):
    judge.write({"problems/twice/problem.yaml": TWICE, "class/bob/twice.py": RIGHT, **below("class/ann", {
        "twice.py": RIGHT, "setup.py": "import setuptools", "test_twice.py": "import pytest", "n.csv": "1",
        "report.pdf": "%PDF"})})
    result = judge.json("grade", "class", exit=0)
    assert {entry["path"]: entry["kind"] for entry in result["ignored"]} == {
        "ann/setup.py": "tool-settings", "ann/test_twice.py": "own-test", "ann/n.csv": "data-file",
        "ann/report.pdf": "not-source"}
    assert "was graded" not in notes(by_id(result)["ann"], flag=False)
