"""Submissions that are built by a Makefile or by CMake."""

import pytest

from autograder import Autograder
from harness import SUM_C, need, thorough
from messages import Containing, Message, causes, compile_error, judge_error

MAKEFILE = b"adder: sum.o\n\t$(CC) -o $@ $^\n"
WINDOWS_MAKEFILE = b"shell: src/shell.c\r\n\t$(CC) -o $@ $<\r\n"
SUMS = 'tests: [{in: "1 2", out: "3"}]'
SHELL = r"""
    #include <fcntl.h>
    #include <stdio.h>
    #include <string.h>
    #include <sys/wait.h>
    #include <unistd.h>
    int main(void) {
      char line[200];
      while (fgets(line, sizeof line, stdin)) {
        char* words[9] = {strtok(line, " \n")};
        int count = 0;
        while (words[count]) words[++count] = strtok(NULL, " \n");
        if (fork() == 0) {
          if (count > 2 && strcmp(words[count - 2], ">") == 0) {
            dup2(creat(words[count - 1], 0644), 1);
            words[count - 2] = NULL;
          }
          _exit(execv(words[0], words));
        }
        wait(NULL);
      }
    }
"""


def test_a_shell_runs_programs_and_scripts_also_from_its_kit(judge):
    need("make")
    judge.write({
        "problems/shell/problem.yaml": """
            build: make
            run: ./shell
            limits: {processes: 8}
            reference: solution
            tests:
              - {in: "./greet.sh > saved\\n/bin/cat saved\\n/bin/ls saved\\n", extra_files: greet.sh, out: "HI\\nsaved"}
        """,
        "problems/shell/greet.sh": "#!/bin/sh\necho hi | tr a-z A-Z\n",
        **{f"{folder}/{name}": text for folder in ["problems/shell/solution", "shell"]
           for name, text in {"src/shell.c": SHELL, "Makefile": WINDOWS_MAKEFILE}.items()}})
    assert judge.json("run", "shell")["verdict"] == "AC"
    judge("verify", exit=0)
    judge("pack", "--out", "kit", exit=0)
    assert judge.json("run", "../shell", "-p", "shell", cwd=judge.folder / "kit")["verdict"] == "AC"


def test_what_students_hand_in(judge):
    need("make")
    hand_ins = {
        "plain": {"Makefile": MAKEFILE},
        "stale": {"Makefile": MAKEFILE, "sum.o": b"old", "adder": b"\x7fELF old"},
        "lacking": {},
        "two": {"Makefile": b"all: sum\n\t$(CC) -s -o other sum.c\n"},
        "folders": {"makefile.txt": b"BIN = bin\n$(BIN)/adder:\n\t$(CC) -o $@ sum.c\n", "old/Makefile": b"junk"},
        "none": {"Makefile": b"all:\n\ttrue\n"},
        "spaces": {"Makefile": b"all:\n    cc sum.c\n"},
        "junk": {"Makefile": b"all:\n\techo '#!/nowhere' >adder; chmod +x adder\n"},
    }
    judge.write({"problems/sum/problem.yaml": f"build: make\n{SUMS}"})
    judge.write({f"class/{who}/{name}": text
                 for who, files in hand_ins.items() for name, text in {"sum.c": SUM_C, **files}.items()})
    graded = judge.json("grade", "class")
    assert "plain/Makefile" not in [entry["path"] for entry in graded["ignored"]]
    results = {student["id"]: student["results"][0] for student in graded["students"]}
    assert {who: result["verdict"] for who, result in results.items()} == {
        "plain": "AC", "stale": "AC", "folders": "AC", "lacking": "CE", "two": "CE", "none": "CE", "spaces": "CE",
        "junk": "RE"}
    assert {who: causes(result) for who, result in results.items() if result["verdict"] == "CE"} == {
        "lacking": [Message("no-build-file", file="Makefile")], "two": [Message("several-programs", made="other, sum")],
        "none": [Message("no-program", maker="build")], "spaces": [compile_error("separator")]}

    assert [who for who, result in results.items() if result.get("held")] == ["two"]

    # A mended Makefile alone is a new submission, also in shards.
    judge.write({"class/spaces/Makefile": MAKEFILE})
    for shard in "12":
        judge("grade", "class", "--shard", f"{shard}/2", "--out", shard, exit=0)
    merged = judge.json("merge", "1", "2", "--out", "merged")["students"]
    assert {student["id"] for student in merged if student["score"] == 100} == {"plain", "stale", "folders", "spaces"}


ADDER = {"add.c": "long add(long a, long b) { return a + b; }",
         "sum.c": SUM_C.replace("int main", "long add(long, long); int main").replace("a + b", "add(a, b)")}


def verdicts_of(judge, settings, build_files, sources):
    """Grades one student for each build file."""
    name = "CMakeLists.txt" if "cmake" in settings else "Makefile"
    judge.write({"problems/sum/problem.yaml": settings})
    judge.write({f"class/{who}/{path}": content for who, text in build_files.items()
                 for path, content in {**sources, name: text.encode()}.items()})
    return {student["id"]: student["results"][0]["verdict"] for student in judge.json("grade", "class")["students"]}


@pytest.mark.parametrize("run", ["", pytest.param("run: ./adder", marks=thorough)])
def test_makefiles_that_work_for_their_authors(judge, run):
    need("make")
    library = "all:\n\tcc -shared -fPIC -o libadd.so add.c\n"
    makefiles = {
        "exe": "adder.exe:\n\tcc -o $@ *.c\n",
        "sanitizer": "adder:\n\tcc -fsanitize=address,undefined -o $@ *.c\n",
        "relative": library + "\tcc -o adder sum.c -L. -ladd -Wl,-rpath,. -Wl,--disable-new-dtags\n",
        "versioned": "all:\n\tmkdir lib; cc -shared -fPIC -Wl,-soname,libadd.so.1 -o lib/libadd.so.1.0 add.c\n"
                     "\tln -s libadd.so.1.0 lib/libadd.so.1\n\tcc -o adder sum.c lib/libadd.so.1\n",
        "starts": "all:\n\tcc -o adder *.c\n\t@./adder\n",
        "starts-in-line": "all:\n\tcc -o adder *.c && ./adder\n"}
    assert verdicts_of(judge, f"build: make\n{run}\n{SUMS}", makefiles, ADDER) == dict.fromkeys(makefiles, "AC")


def test_a_command_finds_a_projects_exe_and_its_shared_library(judge):
    need("make")
    makefile = "all:\n\tmkdir lib; cc -shared -fPIC -o lib/libadd.so add.c\n\tcc -o adder.exe sum.c -Llib -ladd\n"
    settings = 'build: make\ntests: [{command: "echo 1 2 | ./adder", out: "3"}]'
    assert verdicts_of(judge, settings, {"ann": makefile}, ADDER) == {"ann": "AC"}


def test_make_falls_back_on_the_target_that_run_names(judge):
    need("make")
    rule = "sum:\n\tcc -o sum sum.c\n"
    makefiles = {"later": f"first:\n\ttrue\n{rule}", "after-broken": f"first:\n\tfalse\n{rule}",
                 "exe": "first:\n\ttrue\n" + rule.replace("sum:", "sum.exe:"), "no-rule": "first: sum.c\n\ttrue\n"}
    assert verdicts_of(judge, f"build: make\nrun: ./sum\n{SUMS}", makefiles, {"sum.c": SUM_C}) == {
        "later": "AC", "after-broken": "AC", "exe": "AC", "no-rule": "CE"}


def test_targets_are_made_in_order_also_from_a_kit(judge):
    need("make")
    judge.write({"problems/sum/problem.yaml": f"build: make\ntargets: [sum.o, adder]\n{SUMS}", "sum/sum.c": SUM_C,
                 "sum/Makefile": b"first:\n\tfalse\nadder:\n\tcc -o $@ sum.o\n"})
    judge("pack", "--out", "kit", exit=0)
    assert judge.json("run", "../sum", "-p", "sum", cwd=judge.folder / "kit")["verdict"] == "AC"


@thorough
def test_cmake_with_targets_a_shared_library_a_sanitizer_and_an_editors_version(judge):
    need("cmake", "make")
    lists = """cmake_minimum_required(VERSION 99.1)
        project(sum C)
        add_library(add SHARED add.c)
        set_target_properties(add PROPERTIES VERSION 1.0 SOVERSION 1)
        add_executable(adder sum.c)
        target_link_libraries(adder add -fsanitize=address)
        add_executable(unfinished add.c)"""
    assert verdicts_of(judge, f"build: cmake\ntargets: adder\n{SUMS}", {"ann": lists}, ADDER) == {"ann": "AC"}


@thorough
def test_memcheck_works_on_a_project_with_its_own_sanitizer(judge):
    need("make", "valgrind")
    settings = 'build: make\ntests: [{in: "1 2", out: "3", memcheck: true}]'
    assert verdicts_of(judge, settings, {"ann": "adder:\n\tcc -fsanitize=address -o $@ *.c\n"}, ADDER) == {"ann": "AC"}


def test_a_call_in_a_project_that_also_has_a_script_in_another_language(judge):
    need("make")
    settings = 'build: make\ntests: [{in: "1 2", out: "3"}, {call: "add(2, 3)", returns: 5}]'
    sources = {**ADDER, "plot.py": "print(1)"}
    assert verdicts_of(judge, settings, {"ann": "adder:\n\tcc -o $@ *.c\n"}, sources) == {"ann": "AC"}


def test_crashes_and_leaks_are_traced_to_a_line_of_the_project(judge):
    need("make", "valgrind")
    judge.write({
        "problems/sum/problem.yaml": """
            build: make
            tests: [{in: "1", out: ""}, {in: "0", out: "", memcheck: true}, {forbid: [malloc]}]
        """,
        "sum/Makefile": b"adder: src/sum.c\n\tgcc -O0 -w -o $@ $<\n",
        "sum/src/sum.c": b"#include <stdio.h>\n#include <stdlib.h>\nint main(void) {\n"
                         b"  int* cell = malloc(4);\n  cell = 0;\n  if (getchar() == '1') *cell = 1;\n}\n"})
    result = judge.json("run", "sum")
    crash, leak, forbidden = result["tests"]
    assert crash["verdict"] == "RE" and ("src/sum.c", 6) in [(one["file"], one["line"]) for one in result["findings"]]
    assert causes(leak) == [Message("memory-leak", place=Containing("sum.c:4"))]
    assert causes(forbidden) == [Message("forbidden-name", name="'malloc'", place="src/sum.c:4")]


def test_a_provided_makefile_replaces_the_students(judge):
    need("make")
    judge.write({"problems/sum/problem.yaml": f"build: make\nprovided: Makefile\n{SUMS}",
                 "problems/sum/Makefile": MAKEFILE, "sum/sum.c": SUM_C, "sum/GNUmakefile": b"all:\n\tfalse\n"})
    assert judge.json("run", "sum")["verdict"] == "AC"
    judge.write({"problems/sum/Makefile": MAKEFILE.replace(b"\t", b"  ")})
    assert causes(judge.json("run", "sum", exit=3)) == [judge_error("the provided file Makefile")]


def test_a_run_file_holds_a_whole_command(judge):
    judge.write({"problems/echo/problem.yaml": 'tests: [{files: "[12].in", answers: {arguments: "*.run"}}]',
                 "problems/echo/1.in": "", "problems/echo/1.run": "./echo a b", "problems/echo/1.out": "a b",
                 "echo.py": "import sys\nprint(*sys.argv[1:])"})
    assert judge.json("run", "echo.py")["verdict"] == "AC"


@pytest.mark.parametrize("keys, says", [
    ("run: ./sum", "add 'build: make'"), ("targets: all", "add 'build: make'"), ("build: maven", "cmake"),
    ("limits: {processes: 0}", "256")])
def test_bad_keys(judge, keys, says):
    judge.write({"problems/sum/problem.yaml": f"{keys}\n{SUMS}", "sum.c": SUM_C})
    refusal = judge("run", "sum.c", exit=2).stderr
    assert "problem.yaml:1" in refusal and says in " ".join(refusal.split())


def test_the_autograder_builds_a_project(judge):
    need("make")
    judge.write({"problems/sum/problem.yaml": f"build: make\n{SUMS}", "problems/course.yaml": "only_languages: [c]"})
    judge("pack", "--gradescope", "--out", "staff", exit=0)
    autograder = Autograder(judge.folder / "gradescope", judge.folder / "staff/sum-autograder.zip")
    assert "make" in (autograder.root / "source/settings.sh").read_text()
    assert autograder.script("source/setup.sh").returncode == 0
    assert autograder.grade({"sum.c": SUM_C})["score"] == 0
    assert autograder.grade({"Makefile": MAKEFILE})["score"] == 100


def test_a_required_name_in_another_letter_case_is_never_a_plain_zero(judge):
    need("make", "gcc")
    rule = "all:\n\tgcc -o sum *.c\n".encode()
    judge.write({"problems/sum/problem.yaml": "build: make\nrequired_files: [Makefile, sum.c]\n"
                                              "tests: [{in: 1 2, out: 3}]",
                 "class/lower/makefile": rule, "class/lower/sum.c": SUM_C,
                 "class/capital/Makefile": rule, "class/capital/Sum.c": SUM_C,
                 "class/other/Makefile": rule, "class/other/add.c": SUM_C})
    students = judge.json("grade", "class", "-p", "sum", "--layout", "folders")["students"]
    assert {one["id"]: one["results"][0]["score"] for one in students} == {"lower": 100, "capital": None, "other": 0}
