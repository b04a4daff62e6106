"""The three bundled problems under the judge: what their tests accept, and what they catch."""

import json

import pytest

from harness import ROOT, need, thorough
from messages import Containing, Message, causes

PROBLEMS = ["cryptarithm", "clever-students", "twenty-four"]
COURSE = ["--problems", ROOT / "problems"]


def checker(words):
    return Message("checker-message", message=Containing(words))


# Submission, verdict, score, the first test that it fails, and the cause there.
MISTAKES = [
    ("submissions/plain-search/cryptarithm.cpp", "TLE", 85, "large/hard-26-01", Message("time-limit")),
    ("submissions/first-draft/cryptarithm.cpp", "WA", 70, "top-carry/base-10-01", Message("wrong-output")),
    ("submissions/floating-point/cryptarithm.cpp", "RE", 24, "small/base-2", Message("failed-assertion")),
    ("tests/data/mistakes/no-leading-zero/cryptarithm.c", "WA", 41, "small/base-10", Message("wrong-output")),
    ("tests/data/mistakes/stored-answer/cryptarithm.c", "WA", 95, "medium/base-20", Message("wrong-output")),
    ("submissions/first-draft/clever-students.cpp", "WA", 18, "sample", Message("wrong-output")),
    ("tests/data/mistakes/silent-zero/clever-students.cpp", "WA", 38, "small/m-is-1", Message("no-output")),
    ("tests/data/mistakes/zero-on-a-hat/clever-students.cpp", "WA", 58, "small/m-is-1", Message("wrong-output")),
    ("tests/data/mistakes/thousand-triples/clever-students.cpp", "WA", 70, "large/many-triples",
     Message("wrong-output", expected=Containing("2262"))),
    ("submissions/floating-point/twenty-four.c", "WA", 67, "traps/exact-arithmetic",
     checker("missing solution 8/(3-8/3)")),
    ("submissions/desktop-habits/twenty-four.c", "WA", 33, "traps/ten", checker("missing solution (10*10-4)/4")),
    ("submissions/first-draft/twenty-four.c", "WA", 36, "sample", checker("a repeat of line 5")),
    ("tests/data/mistakes/integer-division/twenty-four.c", "WA", 42, "traps/exact-arithmetic",
     checker("missing solution")),
    ("tests/data/mistakes/fixed-order/twenty-four.c", "WA", 18, "traps/exact-arithmetic", checker("missing solution")),
    ("tests/data/mistakes/missed-brackets/twenty-four.c", "WA", 44, "traps/bracket-shapes", checker("(2+1)*(7+1)")),
    ("tests/data/mistakes/zero-divisor-nan/twenty-four.c", "WA", 31, "sample", checker("divides by zero")),
    ("tests/data/mistakes/zero-divisor-crash/twenty-four.py", "RE", 0, "sample", Message("uncaught-exception")),
]


def generated_tests(judge, problem, *options):
    """{input: answer}, having checked that no two inputs are equal."""
    folder = judge.folder / "-".join(["tests", *map(str, options)])
    judge("generate", "-p", problem, "--out", folder, *COURSE, *options, exit=0)
    inputs = list(folder.rglob("*.in"))
    tests = {path.read_text(): path.with_suffix(".ans").read_text() for path in inputs}
    assert len(tests) == len(inputs) >= 15
    return tests


@pytest.mark.parametrize("problem", PROBLEMS)
def test_the_reference_and_a_second_solution_pass_fresh_tests(judge, problem):
    for source in [ROOT / "reference" / problem, *(ROOT / "submissions/careful-maths").glob(f"{problem}.*")]:
        result = judge.json("run", source, *COURSE, "--seed", 2, exit=0)
        assert (result["verdict"], result["score"], result["max_score"]) == ("AC", 100, 100)
    assert 0 < sum(test["hidden"] for test in result["tests"]) <= 3


@thorough
@pytest.mark.parametrize("source, verdict, score, test, cause", MISTAKES, ids=[row[0] for row in MISTAKES])
def test_a_mistake_is_caught(judge, source, verdict, score, test, cause):
    result = judge.json("run", ROOT / source, *COURSE, exit=1)
    failure = next(case for case in result["tests"] if case["verdict"] != "AC")
    assert (result["verdict"], result["score"], failure["name"]) == (verdict, score, test)
    assert causes(failure) == [cause]


def test_every_stored_mistake_is_in_the_table():
    stored = {str(path.relative_to(ROOT)) for path in (ROOT / "tests/data/mistakes").glob("*/*")}
    assert stored <= {row[0] for row in MISTAKES}


@pytest.mark.parametrize("problem", ["cryptarithm", "clever-students"])
def test_stored_answers_fail_under_another_seed(judge, problem):
    need("python3")
    answers = json.dumps(generated_tests(judge, problem))
    judge.write({f"{problem}.py": f"import sys\nprint({answers}.get(sys.stdin.read(), '0'))\n"})
    assert judge.json("run", f"{problem}.py", *COURSE)["score"] == 100
    result = judge.json("run", f"{problem}.py", *COURSE, "--seed", 2)
    assert result["verdict"] == "WA" and result["score"] <= 20


@pytest.mark.parametrize("problem", PROBLEMS)
def test_each_seed_gives_tests_of_its_own(judge, problem):
    first, second = generated_tests(judge, problem), generated_tests(judge, problem, "--seed", 2)
    assert len(first.keys() - second.keys()) >= len(first) // 2


@pytest.mark.parametrize("problem", PROBLEMS)
@pytest.mark.parametrize("statement", ["statement.md", "statement.zh.md"])
def test_a_statement_shows_the_real_sample(judge, problem, statement):
    blocks = (ROOT / "problems" / problem / statement).read_text(encoding="utf-8").split("```\n")[1::2]
    assert generated_tests(judge, problem)[blocks[0]] == blocks[1]
