"""Kattis packages, judged where they lie."""

import pytest

from harness import SUM_C, need
from messages import causes

NEWER = "problem_format_version: 2025-09\nlimits: {time_limit: 0.3}\n"
DATA = {"sum/data/sample/1.in": "1 2\n", "sum/data/sample/1.ans": "3\n",
        "sum/data/secret/easy/1.in": "5 6\n", "sum/data/secret/easy/1.ans": "11\n",
        "sum/data/secret/hard/1.in": "-987 6\n", "sum/data/secret/hard/1.ans": "-981\n"}
ACCEPTED = {"sum/submissions/accepted/sum.c": SUM_C}


def failing_on_hard(statement):
    return SUM_C.replace("printf", f"if (a < 0) {{ {statement} }} printf")


def statuses(judge, exit):
    return {check["name"]: check["status"] for check in judge.json("verify", "sum", exit=exit)["problems"][0]["checks"]}


def test_submissions_get_the_verdicts_of_their_folders(judge):
    examples = {"wrong_answer/off.c": failing_on_hard("++a;"), "run_time_error/exit.c": failing_on_hard("return 1;"),
                "time_limit_exceeded/loop.c": failing_on_hard("for (;;) {}"), "rejected/off.c": failing_on_hard("++a;"),
                "brute_force/exit.c": failing_on_hard("return 1;")}
    judge.write({**DATA, **ACCEPTED, "sum/problem.yaml": NEWER, "sum/submissions/accepted/sum.hs": "",
                 **{f"sum/submissions/{name}": text for name, text in examples.items()}})
    found = statuses(judge, exit=0)
    assert {found[name] for name in examples} == {"passed"}
    assert found["accepted/sum.hs"] == "skipped"
    judge.write({"sum/submissions/wrong_answer/right.c": SUM_C, "sum/submissions/rejected/broken.c": "not C"})
    assert [name for name, status in statuses(judge, exit=1).items() if status == "failed"] == [
        "rejected/broken.c", "wrong_answer/right.c"]


def test_every_command_takes_a_package(judge):
    judge.write({**DATA, **ACCEPTED, "sum/problem.yaml": "name: Sum\n",
                 "class/student-01.c": SUM_C, "class/student-02.c": failing_on_hard("++a;")})
    result = judge.json("run", "class/student-02.c", "-p", "sum", exit=1)
    assert [(test["name"], test["verdict"], test["hidden"]) for test in result["tests"]] == [
        ("sample/1", "AC", False), ("secret/easy/1", "AC", True), ("secret/hard/1", "WA", True)]
    assert (result["message"], causes(result)) == ("", [])
    assert [student["score"] for student in judge.json("grade", "class", "-p", "sum", exit=0)["students"]] == [100, 0]
    judge("generate", "-p", "sum", "--out", "tests", exit=0)
    assert (judge.folder / "tests/secret/hard/1.ans").read_text() == "-981\n"
    judge("pack", "-p", "sum", "--out", "kit", exit=0)
    assert not list(judge.folder.glob("kit/**/secret"))
    judge("run", "../class/student-02.c", cwd=judge.folder / "kit", exit=0)


def test_a_missing_time_limit_comes_from_the_slowest_accepted_submission(judge):
    burns = "#include <time.h>\n" + failing_on_hard("while (clock() < CLOCKS_PER_SEC * 0.22) {}")
    judge.write({**DATA, "sum/problem.yaml": "name: Sum\n"})
    assert "limits: {time_limit: 2}" in judge("verify", "sum", exit=2).stderr
    judge.write({**ACCEPTED, "sum/submissions/accepted/slow.c": burns})
    assert judge.json("verify", "sum", exit=0)["problems"][0]["timing"]["limit_ms"] == 2000


@pytest.mark.parametrize("flags, output, verdict", [
    ("", "yES  0.5", "AC"), ("", "Yes 0.50", "WA"), ("case_sensitive", "yES 0.5", "WA"),
    ("space_change_sensitive", "Yes  0.5", "WA"), ("float_absolute_tolerance 0.01", "Yes 0.51", "AC"),
    ("float_relative_tolerance 0.01", "Yes 0.51", "WA"),
])
def test_flags_of_the_default_validator(judge, flags, output, verdict):
    judge.write({"p/problem.yaml": f"validator_flags: {flags}\n", "p/.timelimit": "1\n",
                 "p/data/secret/1.in": output, "p/data/secret/1.ans": "Yes 0.5\n",
                 "echo.c": "#include <stdio.h>\nint main(void) { for (int c; (c = getchar()) >= 0;) putchar(c); }"})
    assert judge.json("run", "echo.c", "-p", "p")["verdict"] == verdict


def test_scores_from_a_validator_with_build_and_run_scripts(judge):
    judge.write({**DATA, **ACCEPTED, "sum/problem.yaml": NEWER + "type: scoring\nconstants: {near: 0.5}\n",
                 "sum/data/secret/easy/test_group.yaml": "max_score: 30\n",
                 "sum/data/secret/hard/test_group.yaml":
                     "max_score: 70\nscore_aggregation: min\noutput_validator_args: [lenient]\n",
                 "sum/output_validator/build": "#!/bin/sh\ncp source run && chmod +x run\n",
                 "sum/output_validator/source": """
                     #!/bin/sh
                     read got; read want < "$2"
                     [ "$got" = "$want" ] && exit 42
                     [ "$4" = lenient ] && [ "$got" = $((want + 1)) ] || exit 43
                     echo {{near}} > "$3score_multiplier.txt"
                     exit 42
                     """,
                 "sum/submissions/partially_accepted/off.c": failing_on_hard("++a;"),
                 "sum/submissions/submissions.yaml": "'*/off.c': {score: 65, secret/hard: {score: 35}}\n"})
    assert statuses(judge, exit=0)["partially_accepted/off.c"] == "passed"


@pytest.mark.parametrize("passes, source, verdict", [
    (2, SUM_C, "AC"), (2, SUM_C.replace("a + b", "a == 1 ? 3 : 0"), "WA"), (3, SUM_C, "AC"), (2, SUM_C, "JE")])
def test_multi_pass(judge, passes, source, verdict):
    """The validator has the output added to itself, until that makes the answer."""
    answer = 12 if passes == 3 or verdict == "JE" else 6
    judge.write({"p/problem.yaml": NEWER.replace("}", f", validation_passes: {passes}}}") + "type: multi-pass\n",
                 "p/data/secret/1.in": "1 2\n", "p/data/secret/1.ans": f"{answer}\n", "sum.c": source,
                 "p/output_validator/run": """
                     #!/bin/sh
                     read got; read a b < "$1"; read want < "$2"
                     [ "$got" = $((a + b)) ] || exit 43
                     [ "$got" = "$want" ] || echo "$got $got" > "$3nextpass.in"
                     exit 42
                     """})
    assert judge.json("run", "sum.c", "-p", "p")["verdict"] == verdict


def test_included_files_and_a_tests_own_files_and_arguments(judge):
    need("python3")
    judge.write({"p/problem.yaml": NEWER.replace("0.3", "2"),
                 "p/data/secret/1.in": "", "p/data/secret/1.ans": "3\n", "p/data/secret/1.yaml": "args: [n.txt]\n",
                 "p/data/secret/1.files/n.txt": "2\n",
                 "p/include/python3/__main__.py":
                     "import sys, solution\nprint(solution.next_of(int(open(sys.argv[1]).read())))\n",
                 "p/include/default/step.txt": "1\n",
                 "solution.py": "def next_of(n): return n + 1\n",
                 "solution.c": """
                     #include <stdio.h>
                     int number(const char* name) { int n = 9; fscanf(fopen(name, "r"), "%d", &n); return n; }
                     int main(int argc, char** argv) { printf("%d\\n", number(argv[1]) + number("step.txt")); }
                     """})
    judge("run", "solution.py", "-p", "p", exit=0)
    judge("run", "solution.c", "-p", "p", exit=0)


def test_validators_are_checked_against_the_packages_own_bad_data(judge):
    judge.write({**DATA, **ACCEPTED, "sum/problem.yaml": NEWER,
                 "sum/input_validators/range/run": '#!/bin/sh\nread a b\n[ "$a" -ge "$1" ] && exit 42\nexit 43\n',
                 "sum/data/test_group.yaml": "input_validator_args: {range: [-1000]}\n",
                 "sum/data/invalid_input/low.in": "-5000 1\n",
                 **{f"sum/data/{folder}/1.{extension}": text for folder in ("valid_output", "invalid_output")
                    for extension, text in (("in", "1 1\n"), ("ans", "2\n"), ("out", "  2"))}})
    found = statuses(judge, exit=1)
    assert [found[name] for name in ("inputs", "data/invalid_input", "data/valid_output", "data/invalid_output")] == [
        "passed", "passed", "passed", "failed"]


def test_chosen_tests_are_free_of_the_packages_scoring(judge):
    judge.write({**DATA, "sum/problem.yaml": NEWER + "type: scoring\n", "off.c": failing_on_hard("++a;"),
                 "sum/data/secret/easy/test_group.yaml": "max_score: 30\n",
                 "sum/data/secret/hard/test_group.yaml": "max_score: 70\n",
                 "sum/data/secret/hard/2.in": "1 1\n", "sum/data/secret/hard/2.ans": "2\n"})
    result = judge.json("run", "off.c", "-p", "sum", "--test", "secret/hard", exit=1)
    assert [test["verdict"] for test in result["tests"]] == ["WA", "AC"]
    assert (result["score"], result["max_score"]) == (0, 0)
