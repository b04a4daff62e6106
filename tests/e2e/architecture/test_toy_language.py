"""tests/languages/toy_language.cpp is all that `judge_with_toy` has beyond the judge. Every stage must use it."""

import json

import harness
import pytest

SUM = 'tests: [{in: "1 2", out: "3"}]\n'


@pytest.fixture
def toy(judge, monkeypatch):
    monkeypatch.setattr(harness, "JUDGE", harness.BUILD / "bin" / "judge_with_toy")

    def run(problem, source, more=None):
        judge.write({"problems/sum/problem.yaml": problem, "sum.toy": source, **(more or {})})
        return judge.json("run", "sum.toy")
    return run


def found(result):
    return [(finding["kind"], finding.get("line")) for finding in result["findings"]]


def test_the_judge_itself_does_not_know_it(judge):
    judge.write({"problems/sum/problem.yaml": SUM, "class/a/sum.toy": "echo 3\n"})
    student, = judge.json("grade", "class")["students"]
    assert student["results"][0]["verdict"] == "MISSING"


def test_a_class_is_graded_in_it(judge, toy):
    judge.write({"problems/sum/problem.yaml": SUM, "class/a/sum.toy": "echo 3\n", "class/b/sum.toy": "echo 4\n"})
    right, wrong = judge.json("grade", "class")["students"]
    assert (right["score"], wrong["score"]) == (100, 0)
    assert [note["kind"] for note in wrong["notes"]] == ["toy-doubt"]


def test_its_builds_set_up_the_run(toy):
    assert toy('tests: [{in: "", out: wound-up}]\n', "echo $TOY_WORD\n")["verdict"] == "AC"


def test_its_comments_are_no_code(toy):
    problem = 'tests: [{forbid: [eval]}]\n'
    assert toy(problem, "echo 3 # eval\n")["verdict"] == "AC"
    assert toy(problem, "eval echo 3\n")["verdict"] == "WA"


def test_its_compiler_messages_have_a_line(toy):
    result = toy(SUM, "echo 3\nfi\n")
    assert result["verdict"] == "CE" and result["findings"][0]["line"] == 2


def test_its_crashes_are_explained(toy):
    result = toy(SUM, "true\ntrue\nno-such-toy\n")
    assert result["verdict"] == "RE" and ("unknown-toy", 3) in found(result)


def test_its_functions_are_called(toy):
    result = toy('tests: [{call: twice 4, returns: "8"}, {call: twice 1, returns: "3"}]\n',
                 "twice() { echo $(($1 * 2)); }\n")
    assert [test["verdict"] for test in result["tests"]] == ["AC", "WA"]


def test_its_framework_runs_unit_tests(toy):
    files = {"problems/sum/checks.toy": 'cases="even odd"\neven() { is_even 2; }\nodd() { ! is_even 3; }\n',
             "problems/sum/solution.toy": "is_even() { [ $(($1 % 2)) = 0 ]; }\n"}
    result = toy("reference: solution.toy\ntests: [{unit: checks.toy}]\n", "is_even() { true; }\n", files)
    assert {test["name"]: test["verdict"] for test in result["tests"]} == {"checks/even": "AC", "checks/odd": "WA"}


def test_editors_are_told_of_it_and_its_framework(judge, toy):
    judge("new", "lab", exit=0)
    course, problem = (json.loads((judge.folder / f"problems/.schemas/{name}.schema.json").read_text())["definitions"]
                       for name in ("course", "problem"))
    assert {"toy", "c", "none"} <= set(course["language"]["properties"]["family"]["enum"])
    assert {"toyunit", "pytest"} <= set(problem["test"]["properties"]["framework"]["enum"])
