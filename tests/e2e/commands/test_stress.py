"""judge stress, for one submission and for a class."""

import json
import re
import shlex
import shutil

import pytest

from harness import ROOT, thorough
from maximum_problem import FROM_ZERO, GUESSING_PROBLEM, RIGHT, maximum, maximum_problem


def stress(judge, source, *options, exit=1, **problem):
    judge.write({**maximum_problem(**problem), "max.c": source})
    return judge.json("stress", "max.c", *options, exit=exit)


def test_a_maximum_from_zero_on_200_numbers_comes_down_to_one(judge):
    found = stress(judge, FROM_ZERO, "--out", "found", size="[200, 200]")
    assert [found[key] for key in ("schema", "found", "verdict", "input", "expected", "output")] == [
        1, True, "WA", "1\n-1\n", "-1\n", "0\n"]
    saved = {path.suffix: path.read_text() for path in (judge.folder / "found").iterdir()}
    assert saved == {".in": "1\n-1\n", ".ans": "-1\n", ".output": "0\n"}


def test_the_result_does_not_depend_on_the_jobs(judge):
    rare = maximum(also="if (n > 3 && (a[0] + a[n - 1]) % 37 == 5) best++;")
    results = [stress(judge, rare, "--tries", 500, "-j", jobs) for jobs in (1, 2, 5)]
    assert results[0] == results[1] == results[2]
    assert results[0]["tried"] > 20 and results[0]["input"].startswith("4\n")


@pytest.mark.parametrize("options", [("--seed", 9), ("--steps", 2, "--max-size", 150)])
def test_the_printed_commands_work(judge, options):
    judge.write({**maximum_problem(size="[100, 200]"), "my max.c": FROM_ZERO})
    first = judge("stress", "my max.c", *options, "--out", "found", exit=1).stdout
    repeat, run = [shlex.split(line)[1:] for line in first.splitlines() if line.startswith("  judge ")]
    assert judge(*repeat, "--out", "found", exit=1).stdout == first
    assert "424242" not in first
    assert judge.json(*run, exit=1)["verdict"] == "WA"


def test_a_right_submission_passes_every_size(judge):
    result = stress(judge, RIGHT, "--tries", 100, exit=0)
    assert (result["found"], result["largest_size"]) == (False, 200)
    assert 90 < result["tried"] <= 100
    assert "No failure" in judge("stress", "max.c", "--budget", "200ms", exit=0).stdout


def test_without_a_validator_only_the_size_is_lowered(judge):
    found = stress(judge, maximum(also="if (n > 136) best++;"), validator=False)
    count, numbers = found["input"].splitlines()
    assert count == "137" and len(set(numbers.split())) > 100
    assert "no validator" in " ".join(judge("stress", "max.c", exit=1).stdout.split())


def test_a_crash_does_not_shrink_into_another_failure(judge):
    source = maximum(also="if (n > 20) abort(); if (n > 10) return 1; if (n < 10) best++;")
    found = stress(judge, source, size="[100, 200]")
    assert (found["verdict"], found["input"]) == ("RE", "21\n" + " ".join("0" * 21) + "\n")


def test_an_endless_loop_is_shrunk_too(judge):
    source = maximum(also="for (volatile int stuck = best < 0; stuck;);")
    found = stress(judge, source, size="[8, 8]", more="limits: {time: 100ms}")
    assert (found["verdict"], found["input"]) == ("TLE", "1\n-1\n")
    assert "100 ms" in found["message"]


def test_a_refused_size_is_not_the_students_failure(judge):
    judge.write({**maximum_problem(least=4), "max.c": RIGHT})
    assert "too small" in judge("stress", "max.c", "--tries", 40, exit=0).stderr
    result = judge.json("stress", "max.c", "--max-size", 3, "--tries", 20, exit=3)
    assert result["verdict"] == "JE" and "too small" in result["message"]


def test_a_broken_reference_is_a_judge_error(judge):
    result = stress(judge, RIGHT, exit=3, reference=maximum(also="if (best < 0) abort();"))
    assert (result["found"], result["verdict"]) == (False, "JE")
    assert re.search(r"gen\.c \d+ \d+.*the reference", result["message"])


def test_a_checker_that_rejects_the_reference_is_a_judge_error(judge):
    judge.write({"problems/max/check.c": "int main(void) { return 1; }"})
    assert "checker" in stress(judge, RIGHT, exit=3, more="compare: {checker: check.c}")["message"]


def test_a_compile_error_is_no_pass(judge):
    result = stress(judge, "int main( {")
    assert (result["found"], result["verdict"]) == (False, "CE")
    assert "max.c" in judge("stress", "max.c", exit=1).stdout


def test_an_interactive_problem(judge):
    judge.write(GUESSING_PROBLEM)
    found = judge.json("stress", "gives-up.c", exit=1)
    assert (found["verdict"], found["input"]) == ("WA", "13\n")


@pytest.mark.parametrize("options, complaint", [
    (("--budget", "10"), "unit"), (("--tries", "0"), "1 or more"), (("--max-size", "0"), "smallest size"),
    (("--out", "max.c"), "is a file"), (("-p", "plain"), "no stress generator")])
def test_bad_input(judge, options, complaint):
    judge.write({**maximum_problem(), "max.c": RIGHT,
                 "problems/plain/problem.yaml": "reference: ../max/reference.c\ntests: [{in: 1 1}]"})
    assert complaint in judge("stress", "max.c", *options, exit=2).stderr


CLASS = {
    "class/student-01/max.c": RIGHT,
    "class/student-02/max.c": FROM_ZERO,
    "class/student-03/max.c": FROM_ZERO,
    "class/student-04/max.c": maximum(start="-1"),
    "class/student-05/max.c": maximum(also="if (n > 100) abort();"),
    "class/student-06/max.c": maximum(also="best++;"),
}


def test_a_class_gets_few_tests_that_catch_the_wrong_ones(judge):
    judge.write({**maximum_problem(), **CLASS})
    done = judge("stress", "class", "--tries", 150, "--out", "problems/max/new", exit=1)
    assert "as a class" in done.stderr
    (problem,) = judge.json("stress", "class", "--tries", 150, exit=1)["problems"]
    assert (problem["submissions"], problem["full_marks"]) == (6, 5)
    assert [student["id"] for student in problem["wrong"]] == [f"student-0{n}" for n in (2, 3, 4, 5)]
    assert [test["input"].split()[:2] for test in problem["tests"]] == [["1", "-2"], ["101", "0"]]

    with open(judge.folder / "problems/max/problem.yaml", "a") as settings:
        settings.write(done.stdout.split("give them points:\n")[1])
    students = judge.json("grade", "class", exit=0)["students"]
    assert [student["results"][0]["verdict"] for student in students] == ["AC", "WA", "WA", "WA", "RE", "WA"]


def test_a_class_without_a_wrong_submission(judge):
    judge.write({**maximum_problem(), "class/student-01.c": RIGHT, "class/student-02.c": maximum(also="best++;")})
    assert "none failed" in judge("stress", "class", "--tries", 20, exit=0).stdout


def test_an_archive_is_a_class_and_a_program_in_several_files_is_not(judge):
    judge.write({**maximum_problem(), **CLASS, "work/solve.c": FROM_ZERO, "work/unused.c": "int unused;"})
    shutil.make_archive(judge.folder / "download", "zip", judge.folder / "class")
    assert judge.json("stress", "download.zip", "--tries", 20, exit=1)["problems"][0]["submissions"] == 6
    done = judge("stress", "work", "--format", "json", exit=1)
    assert "as one submission" in done.stderr and json.loads(done.stdout)["input"] == "1\n-1\n"


def bundled_wrong_answers():
    text = (ROOT / "submissions/expected.yaml").read_text()
    examples = []
    for student, entries in re.findall(r"^  ([\w-]+):.*\n((?:    .*\n)+)", text, re.MULTILINE):
        examples += [(student, problem) for problem in re.findall(r"([\w-]+): \{verdict: WA", entries)]
    assert {problem for _, problem in examples} == {"cryptarithm", "clever-students", "twenty-four"}
    return examples


@thorough
@pytest.mark.parametrize("student, problem", bundled_wrong_answers())
def test_a_bundled_wrong_answer_comes_down_to_one_hand_one_query_or_a_small_base(judge, student, problem):
    (source,) = (ROOT / "submissions" / student).glob(problem + "*")
    found = judge.json("stress", source, "--problems", ROOT / "problems", "--tries", 1000, "--steps", 1000, exit=1)
    lines = found["input"].splitlines()
    assert found["verdict"] == "WA"
    if problem == "cryptarithm":
        assert int(lines[0]) <= 6
    else:
        assert len(lines) == 2
