"""Each language really runs, and a course can change how.

Root runs the tools on its own PATH, shims included; the ordinary user runs the distribution's.
"""

import pytest

from harness import SUM_C, thorough
from messages import Containing, Message, causes, compile_error
from setups import AUTO, ISOLATED, OLDER_LANDLOCKS, PITFALLS, under, verdicts

anywhere = under(AUTO[1])


def uncaught(words):
    return Message("uncaught-exception", error=Containing(start=words))


LANGUAGES = {  # The extension, the tool, and the cause of a crash.
    "c": ("c", "gcc", Message("abort")),
    "cpp": ("cpp", "g++", Message("uncaught-exception")),
    "python": ("py", "python3", uncaught("ZeroDivisionError")),
    "java": ("java", "javac", uncaught("java.lang.ArithmeticException")),
    "pascal": ("pas", "fpc", Message("uncaught-exception", error=Containing("Runtime error 200"))),
    "rust": ("rs", "rustc", Message("uncaught-exception", error=Containing("panicked"))),
    "go": ("go", "go", Message("uncaught-exception", error=Containing("divide by zero"))),
    "javascript": ("js", "node", uncaught("TypeError")),
}


def behaving(site, language, cases, limits="{memory: 64MiB, time: 5s}"):
    """Runs the language's behave program, compiled anew for each setup."""
    extension, tool, _ = LANGUAGES[language]
    site.need(tool)
    site.problem(cases, f"limits: {limits}")
    source = (PITFALLS / "languages" / f"behave.{extension}").read_text()
    site.write({f"sum.{extension}": f"{source}{'#' if language == 'python' else '//'} {site.setup}\n"})
    result = site.run(f"sum.{extension}")
    assert result["language"] == language and result["verdict"] not in ["CE", "JE"], result
    return result


@thorough
@under(*ISOLATED)
@pytest.mark.parametrize("language", LANGUAGES)
def test_memory_recursion_and_crashes(site, language):
    result = behaving(site, language, [
        ("echo 3", 3), ("hold 48", 48), ("recurse 50000", 50000), ("crash 0", 0), ("hold 400", 400), ("recurse -1", 0)])
    *_, crash, _, endless = result["tests"]
    assert verdicts(result)[:5] == ["AC", "AC", "AC", "RE", "MLE"], [test["message"] for test in result["tests"]]
    assert causes(crash) == [LANGUAGES[language][2]]
    assert str(site.temporary) not in crash["evidence"]["stderr"]
    assert endless["verdict"] in ["MLE", "RE"]
    assert causes(endless) == [Message("stack-overflow")]


@thorough
@anywhere
@pytest.mark.parametrize("language", LANGUAGES)
def test_endless_recursion_is_an_overflow_though_filling_the_stack_outlasts_the_time_limit(site, language):
    [endless] = behaving(site, language, [("recurse -1", 0)], "{memory: 256MiB, time: 100ms}")["tests"]
    assert endless["verdict"] in ["MLE", "RE"] and causes(endless) == [Message("stack-overflow")], endless


@anywhere
@pytest.mark.parametrize("name, source", [
    ("sum.c", """
        int down(int n) { volatile char frame[1024] = {1}; while (!n) frame[0]++; return down(n - 1) + frame[0]; }
        int main(void) { return down(50000); }"""),
    ("sum.py", """
        import time
        block = b"x" * 2**26
        while time.process_time() < 0.6: pass
        print(3)"""),
], ids=["a deep stack", "the right answer in overtime"])
def test_a_slow_program_that_overflows_no_stack_stays_too_slow(site, name, source):
    site.problem([("1 2", 3)], "limits: {memory: 128MiB, time: 200ms}")
    site.write({name: source})
    assert verdicts(site.run(name)) == ["TLE"]


@anywhere
def test_the_extra_source_clashes_with_no_name_in_a_submission(site):
    site.need("go")
    site.problem([("1 2", 3)])
    site.write({"sum/src/judge_extra.go": 'package main\nimport "fmt"\nfunc main() { fmt.Println(debug + strconv) }',
                "sum/src/names.go": "package main\nvar debug, strconv, syscall = 1, 2, 0\nfunc init() {}"})
    assert verdicts(site.run("sum")) == ["AC"]


@under(OLDER_LANDLOCKS[1])
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_oldest_landlock_suffices(site, language):
    assert verdicts(behaving(site, language, [("echo 3", 3), ("crash 0", 0)])) == ["AC", "RE"]


SEVERAL_FILES = {
    "c": {"prog.c": '#include <stdio.h>\n#include "lib/three.h"\nint main(void) { printf("%d\\n", three()); }',
          "lib/three.h": "int three(void);", "lib/three.c": '#include "three.h"\nint three(void) { return 3; }'},
    "cpp": {"prog.cpp": '#include <cstdio>\n#include "three.hpp"\nint main() { std::printf("%d\\n", three()); }',
            "three.hpp": "int three();", "three.cc": "int three() { return 3; }"},
    "python": {"prog.py": "from three import THREE\nprint(THREE)", "three.py": "THREE = 3"},
    "java": {"app/Prog.java": "package app; public class Prog { public static void main(String[] a) "
                              "{ System.out.println(lib.Three.VALUE); } }",
             "lib/Three.java": "package lib; public class Three { public static int VALUE = 3; }"},
    "pascal": {"prog.pas": "uses three;\nbegin writeln(value) end.",
               "three.pas": "unit three;\ninterface\nconst value = 3;\nimplementation\nend."},
    "rust": {"prog.rs": 'mod three;\nfn main() { println!("{}", three::VALUE); }',
             "three.rs": "pub const VALUE: i32 = 3;"},
    "go": {"prog.go": 'package main\nimport "fmt"\nfunc main() { fmt.Println(three) }',
           "three.go": "package main\nconst three = 3"},
    "javascript": {"prog.js": 'console.log(require("./three.js").value);', "three.js": "exports.value = 3;"},
}


def judge_files(site, files, settings="", course="", answer="3", **options):
    site.problem([("1 2", answer)], settings)
    site.write({"problems/course.yaml": course, **{f"sum/{name}": text for name, text in files.items()}})
    return site.run("sum", **options)


@anywhere
@pytest.mark.parametrize("language", SEVERAL_FILES)
def test_several_files(site, language):
    site.need(LANGUAGES[language][1])
    result = judge_files(site, SEVERAL_FILES[language], "limits: {time: 5s}")
    assert (result["verdict"], result["language"]) == ("AC", language), result


@anywhere
@pytest.mark.parametrize("files, verdict, expected", [
    ({"a.py": "print(4)", "main.py": "print(3)"}, "AC", []),
    ({"a.py": "print(4)", "b.py": "if __name__ == '__main__':\n    print(3)"}, "AC", []),
    ({"a.py": "input()\nprint(3)", "b.c": SUM_C}, "CE", [Message("two-languages", one="C", other="Python")]),
    ({"a.py": "print(3"}, "CE", [compile_error("SyntaxError")]),
])
def test_the_file_to_start(site, files, verdict, expected):
    result = judge_files(site, files)
    assert result["verdict"] == verdict and causes(result) == expected


@anywhere
def test_files_that_could_each_be_the_start_are_named(site):
    result = judge_files(site, {"a.py": "print(3)", "b.py": "print(4)"})
    assert (result["verdict"], causes(result)) == ("CE", [Message("no-clear-start", files="a.py, b.py")])


PRINT_VALUE = '#include <stdio.h>\nint main(void) { int unused; printf("%d\\n", VALUE); }'
SHELL = "languages: {shell: {name: Shell, extensions: [.sh], tool: sh, run: '{tool} {main}'}}"


@anywhere
@pytest.mark.parametrize("course, files, verdict, expected", [
    ("languages: {c: {add_flags: -DVALUE=3}}", {"a.c": PRINT_VALUE}, "AC", []),
    ("languages: {c: {flags: -DVALUE=3 -Wall -Werror}}", {"a.c": PRINT_VALUE}, "CE", [compile_error("unused")]),
    ("languages: {cpp: {flags: -std=c++20}}", {"a.cpp": "consteval int f() { return 0; }\nint main() {}"}, "WA",
     [Message("no-output")]),
    ("only_languages: [c, java]", {"a.c": SUM_C}, "AC", []),
    ("only_languages: [c, java]", {"a.py": "print(3)"}, "CE",
     [Message("refused-language", language="Python", extensions=".c .java")]),
    (SHELL, {"a.sh": "read a b; echo $((a + b))"}, "AC", []),
])
def test_course_settings(site, course, files, verdict, expected):
    result = judge_files(site, files, course=course)
    assert result["verdict"] == verdict and causes(result) == expected, result


@anywhere
@pytest.mark.parametrize("course, options, verdict", [
    ("", [], "TLE"),
    ("time_factor: 4", [], "AC"),
    ("languages: {c: {time_factor: 4}}", [], "AC"),
    ("languages: {python: {time_factor: 4}}", [], "TLE"),
    ("", ["--time-factor", "4"], "AC"),
])
def test_time_factors(site, course, options, verdict):
    site.problem([("1 100", "3")], "limits: {time: 50ms}")
    site.write({"problems/course.yaml": course, "sum.c": (PITFALLS / "verdicts/burn.c").read_bytes()})
    assert site.run("sum.c", *options)["verdict"] == verdict


@anywhere
@pytest.mark.parametrize("files, verdict", [
    ({"add.c": '#include "add.h"\nint add(int a, int b) { return a + b; }'}, "AC"),
    ({"add.c": "int add(int a, int b) { return a - b; }", "driver.c": SUM_C}, "WA"),
    ({"add.py": "def add(a, b):\n    return a + b\nif __name__ == '__main__':\n    print('mine')"}, "AC"),
], ids=["a function", "the student's copy is replaced", "a module"])
def test_provided_files(site, files, verdict):
    site.write({
        "problems/sum/add.h": "int add(int a, int b);",
        "problems/sum/driver.c": '#include <stdio.h>\n#include "add.h"\nint main(void) { printf("%d\\n", add(1, 2)); }',
        "problems/sum/driver.py": "from add import add\nif __name__ == '__main__':\n    print(add(1, 2))"})
    assert judge_files(site, files, "provided: {c: [driver.c, add.h], python: driver.py}")["verdict"] == verdict


@under(*ISOLATED)
@pytest.mark.parametrize("source, verdict, expected", [
    ("print(sum(map(int, open('a.in').read().split())), file=open('a.out', 'w'))", "AC", []),
    ("print(3)", "WA", [Message("missing-output-file", file="a.out")]),
    ("import os; os.mkdir('a.out')", "WA", [Message("missing-output-file", file="a.out")]),
], ids=["written", "printed", "a folder"])
def test_named_files(site, source, verdict, expected):
    [test] = judge_files(site, {"a.py": source}, "io: {input: a.in, output: a.out}")["tests"]
    assert test["verdict"] == verdict and causes(test) == expected


@anywhere
def test_a_submission_past_the_size_limits_is_refused(site):
    site.problem([("1 2", "3")])
    site.write({"large.c": SUM_C.ljust(4 * 2 ** 20 + 1).encode(), "fits.c": SUM_C.ljust(4 * 2 ** 20).encode()})
    site.write({f"many/{number}.c": "" for number in range(501)})
    assert site.run("fits.c")["verdict"] == "AC"
    assert "limit of 4 MiB" in site("run", "large.c", exit=2).stderr
    assert "more than 500 source files" in site("run", "many", exit=2).stderr


READ_HOME = """
    import os
    path = input()
    try:
        print(os.listdir(path) if os.path.isdir(path) else open(path).read())
    except OSError:
        import homegrown
        print(homegrown.WORD)
"""


@under(*ISOLATED)
@pytest.mark.parametrize("reached_by", ["shim", "link", "path"])
def test_a_toolchain_in_a_home_folder_exposes_nothing_else(site, reached_by):
    """The toolchain is a virtual environment with a module of its own, in a home that is closed to others."""
    home, prefix = site.folder / "home", site.folder / "home/.tools/python"
    with site.spawn("/usr/bin/python3", "-m", "venv", "--without-pip", prefix) as making:
        assert making.wait() == 0
    [packages] = prefix.glob("lib/python*/site-packages")
    site.write({packages / "homegrown.py": "WORD = 'denied'", "home/.ssh/key": "key", "home/.tools/token": "token",
                "home/bin/notes": "notes", "sum.py": READ_HOME})
    if reached_by == "shim":
        site.write({"home/bin/python3": f'#!/bin/sh\nexec {prefix}/bin/python3 "$@"\n'})
        (home / "bin/python3").chmod(0o755)
    if reached_by == "link":
        (home / "current").symlink_to(prefix)
    home.chmod(0o700)
    site.problem([(home / path, "denied") for path in [".ssh/key", ".tools/token", "bin/notes"]])
    folder = {"shim": home / "bin", "link": home / "current/bin", "path": prefix / "bin"}[reached_by]
    result = site.run("sum.py", env={"HOME": home, "PATH": f"{folder}:/usr/bin:/bin"})
    assert verdicts(result) == ["AC"] * 3, result


@anywhere
def test_a_shim_does_not_see_the_hand_ins_folder(site):
    """A shim runs outside the sandbox, and obeys files such as rust-toolchain.toml in its working folder."""
    site.write({"bin/python3": f'#!/bin/sh\nls -A >{site.folder}/seen\nexec /usr/bin/python3 "$@"\n',
                ".python-version": "chosen-by-the-student"})
    (site.folder / "bin/python3").chmod(0o755)
    assert judge_files(site, {"a.py": "print(3)"}, env={"PATH": f"{site.folder}/bin:/usr/bin"})["verdict"] == "AC"
    assert ".python-version" not in (site.folder / "seen").read_text()
