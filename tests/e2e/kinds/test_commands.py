"""Tests that are shell commands, and problems that need no language."""

import json

import pytest

from classroom import by_id, grade_zip, note_kinds, scores
from harness import SUM_C, need, thorough
from messages import Message, causes, judge_error

UPPER = "#!/bin/sh\ntr a-z A-Z\n"
SHELL = {
    "problems/p/problem.yaml": """
        reference: ../../reference/p
        max_score: 5
        tests:
          - {name: typed, command: "./upper.sh", in: abc, out: ABC}
          - {name: folder, command: "sh upper.sh < tests/7.in", extra_files: tests, answers: tests/7.out}
          - {name: file, command: "sh upper.sh < 7.in > made.txt", extra_files: tests, output_files: made.txt}
          - {name: usage, command: 'sh lib/usage.sh "$@"', arguments: [two words], err: reference, exit: nonzero}
          - {name: secret, command: "sh upper.sh < tests/8.in", extra_files: tests, hidden: true}
        """,
    "problems/p/tests/7.in": "seven\n", "problems/p/tests/7.out": "SEVEN\n", "problems/p/tests/8.in": "sesame\n",
    "reference/p/upper.sh": UPPER, "reference/p/lib/usage.sh": 'echo "no $1" >&2; exit 3\n',
}
RIGHT = {"upper.sh": UPPER, "lib/usage.sh": SHELL["reference/p/lib/usage.sh"]}


def of(student, files):
    return {f"{student}/{name}": content for name, content in files.items()}


def failed(result):
    return {test["name"]: test["verdict"] for test in result["tests"] if test["verdict"] != "AC"}


def first_results(graded):
    return {student["id"]: student["results"][0] for student in graded["students"]}


def run(judge, files, *options, **keywords):
    judge.write(of("work", files))
    return judge.json("run", "work", "--problem", "p", *options, **keywords)


def test_a_class_of_scripts_is_graded_without_a_language(judge):
    judge.write(SHELL)
    windows = {name: b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode() for name, text in RIGHT.items()}
    graded = grade_zip(judge, {
        **of("right", RIGHT), **of("windows", windows), **of("nested/hw1/final", RIGHT),
        "nested/hw1/old/upper.sh": "exit 1",
        "flat/Upper.sh.txt": UPPER, "flat/usage.sh": RIGHT["lib/usage.sh"],
        **of("lazy", {**RIGHT, "upper.sh": "#!/bin/sh\necho ABC", "made.txt": "SEVEN\n"}),
        **of("segfault", {**RIGHT, "lib/usage.sh": 'echo "no $1" >&2; kill -SEGV $$'}),
        "half/upper.sh": UPPER})
    assert scores(graded) == {"right": 5, "windows": 5, "nested": 5, "flat": 5, "lazy": 2, "segfault": 4, "half": 4}
    results = first_results(graded)
    assert failed(results["lazy"]) == {"folder": "WA", "file": "WA", "secret": "WA"}
    assert failed(results["segfault"]) == {"usage": "RE"}
    assert [note_kinds(student) for student in graded["students"]] == [[]] * 7


def test_a_doubt_about_the_files_or_the_machine_holds_the_score(judge):
    judge.write(SHELL)
    graded = grade_zip(judge, {
        "misnamed/capitals.sh": UPPER, "misnamed/lib/usage.sh": RIGHT["lib/usage.sh"],
        **of("exotic", {**RIGHT, "upper.sh": "#!/bin/sh\nno-such-program-here --upper\n"}),
        **of("typo", {**RIGHT, "upper.sh": "#!/bin/sh\ntext = 1\n"}),
        **of("twice/a", {**RIGHT, "upper.sh": "exit 1"}), **of("twice/b", RIGHT),
        "essay/answers.pdf": "%PDF"})
    results = first_results(graded)
    assert {name for name, result in results.items() if result.get("held")} == {"misnamed", "exotic", "twice", "essay"}
    assert results["typo"]["score"] == 1
    assert Message("misnamed-file", file="upper.sh", found="capitals.sh") in causes(results["misnamed"])
    assert Message("missing-program", program="no-such-program-here") in causes(results["exotic"])


def test_a_denied_socket_is_a_cause_only_if_the_run_complains_of_it(judge):
    need("python3")
    judge.write({"problems/p/problem.yaml": "tests: [{command: python3 a.py, out: right}]"})
    quiet = "import socket\ntry: socket.socket()\nexcept OSError: print('wrong')"
    graded = grade_zip(judge, {"quiet/a.py": quiet, "loud/a.py": "import socket; socket.socket()"})
    assert [name for name, result in first_results(graded).items() if Message("denied") in causes(result)] == ["loud"]


def test_the_references_names_tell_which_problem_a_file_is_for(judge):
    judge.write({"problems/one/problem.yaml": "reference: q1.sql\ntests: [{command: 'cat *.sql'}]",
                 "problems/one/q1.sql": "select 1;\n",
                 "problems/two/problem.yaml": "required_files: q2.sql\ntests: [{command: 'cat *.sql', out: two}]",
                 "problems/sum/problem.yaml": "tests: [{in: 1 2, out: 3}]"})
    graded = by_id(grade_zip(judge, {"a/q1.sql": "select 1;\n", "a/q2.sql": "two\n", "a/sum.c": SUM_C,
                                     "b/q2 (1).sql": "two\n", "b/README.md": "", "c/one/other.sql": "select 1;\n"}))
    assert {name: {result["problem"]: result["verdict"] for result in student["results"]}
            for name, student in graded.items()} == {"a": {"one": "AC", "two": "AC", "sum": "AC"},
                                                     "b": {"one": "MISSING", "two": "AC", "sum": "MISSING"},
                                                     "c": {"one": "AC", "two": "MISSING", "sum": "MISSING"}}


def test_a_students_file_names_stay_text(judge):
    judge.write({"problems/p/problem.yaml": "tests: [{command: 'grep -l TODO *.txt; ls made', exit: 2, out: ''}]"})
    done = {"a.txt": "done", "$(touch made).txt": "done", "x; touch made;.txt": "done"}
    assert run(judge, done)["score"] == 100
    # As an option, this name would make grep look for other text.
    assert "_-eNOTHING.txt" in run(judge, {"-eNOTHING.txt": "TODO"}, exit=1)["message"]


@pytest.mark.parametrize("test", [
    "{command: 'no-such-program-here x | sort', out: ''}",
    "{command: 'A=1 timeout 5 no-such-program-here', exit: nonzero}",
    "{command: 'sh check.sh', extra_files: check.sh, out: finished}",
    "{suite: 'no-such-program-here --tap', case: one}"])
@pytest.mark.parametrize("reference", ["", "reference: check.sh\n"])
def test_a_program_that_the_machine_lacks_is_a_judge_error(judge, test, reference):
    judge.write({"problems/p/problem.yaml": f"{reference}tests: [{test}]",
                 "problems/p/check.sh": "no-such-program-here\necho finished\n"})
    result = run(judge, {"a.sh": ""}, exit=3)
    assert (result["score"], causes(result)) == (None, [judge_error("no-such-program-here", "not installed")])


def test_a_missing_program_or_function_of_the_students_is_their_failure(judge):
    judge.write({"problems/p/right/lib.sh": "greet() { echo hi; }\n", "problems/p/right/tool": "#!/bin/sh\nexit 1\n",
                 "problems/p/problem.yaml": """
                    reference: right
                    tests:
                      - {name: function, command: '. ./lib.sh; greet'}
                      - {name: tool, command: ./tool, exit: nonzero}
                    """})
    result = run(judge, {"lib.sh": "hello() { echo hi; }\n"}, exit=1)
    assert (result["score"], failed(result)) == (0, {"function": "RE", "tool": "RE"})


def test_commands_join_other_tests_and_only_they_may_start_processes(judge):
    need("gcc")
    judge.write({"problems/p/problem.yaml": """
        tests:
          - {name: sum, in: 1 2, out: 3}
          - {name: notes, command: "cat NOTES | wc -l", out: 1}
          - {name: sixteen, command: "for i in $(seq 14); do sleep 0.2 & done; wait", out: ""}
          - {name: too many, command: "for i in $(seq 20); do sleep 1 & done; wait", out: ""}
          - {name: forbid, forbid: printf}
        """})
    forking = "    #include <unistd.h>" + SUM_C.replace("long a, b;", "long a, b; if (fork() >= 0) return 1;")
    result = run(judge, {"sum.c": forking, "NOTES": "one\n"}, "--no-diagnosis")
    assert failed(result) == {"too many": "RE", "forbid": "WA"}


def test_a_command_gets_all_that_the_build_made(judge):
    need("make", "gcc")
    judge.write({"problems/p/problem.yaml": """
        build: make
        tests: [{command: "echo 1 2 | ./one && echo 3 4 | ./two && make -s check", out: "3\\n7\\nchecked"}]
        """})
    files = {"sum.c": SUM_C, "Makefile": "all: one two\none two: sum.c\n\tcc -o $@ sum.c\ncheck:\n\techo checked\n"}
    assert run(judge, files)["score"] == 100
    assert run(judge, {"sum.c": "int main("})["verdict"] == "CE"


@thorough
def test_a_students_own_tests_must_catch_a_faulty_version(judge):
    need("python3")
    judge.write({"problems/p/calc.py": "def add(a, b): return a + b",
                 "problems/p/faulty.py": "def add(a, b): return a * b",
                 "problems/p/problem.yaml": """
        limits: {time: 5s}
        tests:
          - {name: right, command: python3 -m unittest, extra_files: calc.py, ignore_output: true, gate: true}
          - {name: faulty, command: python3 -m unittest, extra_files: {calc.py: faulty.py}, exit: 1}
        """})
    own = "import unittest, calc\nclass T(unittest.TestCase):\n  def test(self): self.assertEqual(calc.add({}), {})"
    graded = grade_zip(judge, {"sharp/test_calc.py": own.format("2, 3", 5), "blunt/test_calc.py": own.format("2, 2", 4),
                               "always/test_calc.py": own.format("2, 2", 9)})
    assert scores(graded) == {"sharp": 100, "blunt": 0, "always": 0}


def test_verify_and_a_kit_handle_commands(judge):
    wrong = {**RIGHT, "upper.sh": "#!/bin/sh\necho ABC"}
    judge.write({**SHELL, **of("submissions/lazy", wrong),
                 "submissions/expected.yaml": "submissions: {lazy: {p: {verdict: WA, score: 2}}}"})
    judge("verify", exit=0)
    judge("pack", "--out", "kit", exit=0)
    kit = judge.folder / "kit"
    assert not any(b"sesame" in path.read_bytes().lower() for path in kit.rglob("*") if path.is_file())
    assert "judge run lib/usage.sh upper.sh -p p" in (kit / "README.md").read_text()
    judge.write(of("kit", wrong))
    result = judge.json("run", ".", "--problem=p", cwd=kit, exit=1)
    assert failed(result) == {"folder": "WA", "file": "WA"}
    assert "command: sh upper.sh < tests/7.in" in judge("run", ".", cwd=kit, exit=1).stdout
    assert "--input suits a whole program" in judge("run", ".", "--input", "upper.sh", cwd=kit, exit=2).stderr


@thorough
def test_doctor_and_a_kits_container_know_the_programs(judge):
    need("make", "dpkg-query")
    judge.write({"problems/course.yaml": "only_languages: [c]",
                 "problems/p/problem.yaml": "tests: [{command: 'make -v >x', out: '', packages: [jq]}]"})
    judge("pack", "--out", "kit", exit=0)
    container = (judge.folder / "kit/.devcontainer/devcontainer.json").read_text()
    assert " jq " in container and " make" in container and "gcc" not in container
    judge.write({"problems/q/problem.yaml":
                 "tests: [{command: no-such-program-here, out: '', packages: [its-package]}]"})
    found = json.loads(judge("doctor", "--format", "json", exit=1).stdout)["programs"]
    assert [(one["problem"], one["name"], one["status"], one["command"]) for one in found] == [
        ("p", "make", "ok", ""), ("q", "no-such-program-here", "missing", "sudo apt-get install its-package")]


@pytest.mark.parametrize("yaml, complaint", [
    ("tests: [{command: ' ', out: x}]", "write a shell command"),
    ("tests: [{command: ls, memcheck: true, out: x}]", "'memcheck' does not go with 'command'"),
    ("tests: [{command: ls, suite: ls}]", "'suite' does not go with 'command'"),
    ("tests: [{command: ls, out: x, packages: ['a; b']}]", "is not the name of a Debian package"),
    ("tests: [{packages: [jq]}]", "'packages' goes only with 'command' or 'suite'"),
    ("tests: [{report: r.xml}]", "'report' goes only with 'suite'"),
    ("tests: [{suite: ls, report: ../r.xml}]", "is not inside the program's folder"),
    ("tests: [{suite: ls}]", "name a 'reference'"),
    ("usual_files: a.c\ntests: [{in: 1, out: 1}]", "'usual_files' is for a problem whose tests are all")])
def test_a_mistake_in_the_keys_is_named_with_its_line(judge, yaml, complaint):
    judge.write({"problems/p/problem.yaml": yaml})
    error = judge("verify", exit=2).stderr
    assert "problem.yaml:1:" in error and complaint in " ".join(error.split())
