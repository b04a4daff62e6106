"""Mistakes that a problem's author makes, and that must not reach a student's mark unnoticed."""

import pytest

SUM = "print(sum(map(int, input().split())))"
TRACEBACK = "Traceback (most recent call last):"


def checks(judge, exit=0):
    return {check["name"]: check for check in judge.json("verify", "p", exit=exit)["problems"][0]["checks"]}


@pytest.mark.parametrize("given, answer", [("SUM1.IN", "SUM1.OUT"), ("sum1.in", "SUM1.Ans"), ("Sum1.in", "sum1.out")])
def test_an_answer_file_in_any_letter_case_is_used(judge, given, answer):
    judge.write({"p/problem.yaml": "reference: ref.py\ntests: [files: data/*]", "p/ref.py": "print(-1)",
                 f"p/data/{given}": "2 3", f"p/data/{answer}": "5"})
    assert checks(judge, exit=1)["answers"]["message"] == "fails on 1 of 1 test"


def test_inputs_that_differ_in_case_do_not_share_an_answer(judge):
    judge.write({"p/problem.yaml": "reference: ref.py\ntests: [files: '*.in']", "p/ref.py": SUM,
                 "p/a.in": "2 3", "p/a.out": "5", "p/A.in": "1 1"})
    assert checks(judge)["answers"]["message"] == "the reference agrees with 1 given answer"


def test_unused_answers_are_named(judge):
    stray = ["data/1.out", "data/2.a", "data/2.out.txt", "output/2.txt"]
    judge.write({"p/problem.yaml": "reference: output.py\ntests: [files: data/*.in, {files: 3.in, verbatim: true}]",
                 "p/output.py": SUM, "p/data/1.in": "2 3", "p/data/1.ans": "5", "p/data/2.in": "1 1", "p/3.in": "4 4",
                 "p/3.ans": "8", "p/a.out": b"\x7fELF", **{f"p/{name}": "2" for name in stray}})
    check = checks(judge)["answer files"]
    assert (check["status"], check["details"]) == ("warning", stray)


@pytest.mark.parametrize("compare, details", [
    ("float: 1e6", ["01 has a tolerance of 1000000"]), ("relative: 1", ["01 has a tolerance of 1"]),
    ("float: 0.5", None)])
def test_a_wide_tolerance_is_questioned(judge, compare, details):
    judge.write({"p/problem.yaml": f"tests: [{{in: 1, out: 1, compare: {{{compare}}}}}]"})
    assert checks(judge).get("tolerance", {}).get("details") == details


@pytest.mark.parametrize("said, code, printed, verdict, score", [
    ("read it\npartially correct (0) nothing", 0, "9", "WA", 0),
    ("read it... partially correct (40) some", 40, "9", "WA", 40),
    ("wrong answer on query 3\npoints 25 for 25 points of 100", 7, "9", "WA", 25),
    ("found:\npartially correct (100)", 1, "9", "WA", 0),
    ("wrong answer found:\npartially correct (1)", 1, "9", "WA", 0),
    (f"wrong answer found:\n{TRACEBACK}", 1, "9", "WA", 0),
    (f"expected 1, found:\n{TRACEBACK}", 1, TRACEBACK, "WA", 0),
    (f"read it\n{TRACEBACK}\nKeyError: 1", 1, "9", "JE", None),
])
def test_a_checker_that_says_more_than_its_verdict(judge, said, code, printed, verdict, score):
    judge.write({"p/problem.yaml": "compare: {checker: check.py}\ntests: [{in: 1, out: 1}]",
                 "a.py": f"print({printed!r})",
                 "p/check.py": f"import sys; print({said!r}, file=sys.stderr); sys.exit({code})"})
    result = judge.json("run", "a.py", "-p", "p")
    assert (result["verdict"], result["score"]) == (verdict, score)


def test_a_misfiled_submission_does_not_set_the_suggested_limit(judge):
    judge.write({"p/problem.yaml": "problem_format_version: 2025-09\nlimits: {time_limit: 5}",
                 "p/data/secret/1.in": "2 3", "p/data/secret/1.ans": "5", "p/submissions/accepted/a.py": SUM,
                 "p/submissions/time_limit_exceeded/b.py":
                     f"import time\nwhile time.process_time() < 0.3: pass\n{SUM}"})
    timing = judge.json("verify", "p", exit=1)["problems"][0]["timing"]
    assert timing["slowest_accepted"]["name"] == "accepted/a.py"


def test_a_mistyped_test_is_refused_before_the_time_limit_is_derived(judge):
    judge.write({"p/data/secret/1.in": "2 3", "p/data/secret/1.ans": "5", "a.py": SUM})
    assert "did you mean secret/1?" in judge("run", "a.py", "-p", "p", "--test", "secert/1", exit=2).stderr
    assert "states no time limit" in judge("run", "a.py", "-p", "p", "--test", "secret/1", exit=2).stderr


def test_an_interactor_that_does_not_flush_is_suspected(judge):
    judge.write({"p/problem.yaml": "interactor: talk.c\nlimits: {time: 300ms}\ntests: [in: 1]",
                 "p/talk.c": '#include <stdio.h>\nint main(void) { puts("5"); return getchar() != 53; }',
                 "a.py": "print(input(), flush=True)"})
    text = " ".join(judge("run", "a.py", "-p", "p", exit=1).stdout.split())
    assert "the problem's interactor did not flush" in text and "flush the output" not in text
