"""`judge verify` passes a sound problem, and names each way in which one can be broken."""

import xml.etree.ElementTree as ElementTree

import pytest

from harness import SUM_C

YAML = "problems/sum/problem.yaml"
SOUND = {
    YAML: """
        limits: {time: 200ms}
        reference: sum.c
        validator: validate.sh
        compare: {checker: check.sh}
        tests:
          - {in: "1 2", out: "3", sample: true}
          - {name: negative, in: "-5 3", points: 25}
          - files: data/*.in
        """,
    "problems/sum/statement.md": "Add two numbers.\n",
    "problems/sum/sum.c": SUM_C,
    "problems/sum/validate.sh": '#!/bin/sh\nread a b rest\n[ -n "$b" ] && [ -z "$rest" ]\n',
    "problems/sum/check.sh": '#!/bin/sh\nread got < "$2"\nread want < "$3"\n[ "$got" = "$want" ] || exit 1\n',
    "problems/sum/data/big.in": "40 2\n",
    "problems/sum/data/big.ans": "42\n",
}
CLASS = {
    "submissions/right/sum/main.c": SUM_C,
    "submissions/unsigned/sum.c": SUM_C.replace("%ld\\n", "%lu\\n"),
    "submissions/slow/sum.c": SUM_C.replace("printf", "while (a < 0) {} printf"),
    "submissions/absent/notes.txt": "",
    "submissions/expected.yaml": """
        submissions:
          right: {sum: AC}
          unsigned: {sum: {verdict: WA, score: 75}}
          slow: {sum: TLE}
          absent: {sum: MISSING}
        """,
}


def checks_of(report):
    return {check["name"]: check for check in report["problems"][0]["checks"]}


def edit(judge, name, old, new):
    path = judge.folder / name
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_a_sound_course_holds_and_shows_its_margin(judge):
    judge.write({**SOUND, **CLASS})
    report = judge.json("verify", exit=0)
    assert report["holds"]
    assert {name for name, check in checks_of(report).items() if check["status"] == "passed"} >= {
        "statement", "points", "inputs", "repeats", "answers", "checker", "reference",
        "right", "unsigned", "slow", "absent"}
    timing = report["problems"][0]["timing"]
    assert timing["fastest_too_slow"]["name"] == "slow"
    assert timing["slowest_accepted"]["cpu_ms"] < timing["suggested_limit_ms"] < timing["fastest_too_slow"]["cpu_ms"]
    assert "margin: over " in judge("verify", "sum", exit=0).stdout


def test_two_keys_are_enough_and_what_is_missing_is_a_warning(judge):
    judge.write({"p/problem.yaml": 'reference: sum.c\ntests:\n  - in: "1 2"\n', "p/sum.c": SUM_C})
    checks = checks_of(judge.json("verify", "p", exit=0))
    assert checks["statement"]["status"] == checks["inputs"]["status"] == "warning"


@pytest.mark.parametrize("name, old, new, check, words", [
    ("problems/sum/data/big.in", "40 2", "40 2 9", "inputs", "big: the validator validate.sh rejects"),
    ("problems/sum/data/big.ans", "42", "43", "answers", "big: the reference disagrees"),
    (YAML, "-5 3", "40 2", "repeats", "big has the same input as negative"),
    (YAML, "- files: data/*.in", "- {files: data/*.in, points: 70}", "points", "add up to 95, not 100"),
    ("problems/sum/check.sh", '[ "$got"', '[ -z "$got" ] || [ "$got"', "checker", "accepts empty output"),
    ("problems/sum/check.sh", '[ "$got" = "$want" ]', '[ -n "$got" ]', "checker", "accepts garbage"),
    ("problems/sum/check.sh", "exit 1", "exit 3", "checker", "given empty output"),
    ("submissions/expected.yaml", "right: {sum: AC}", "right: {sum: WA}", "right", "expected WA, got AC"),
    ("submissions/expected.yaml", "score: 75", "score: 70", "unsigned", "expected 70 points, got 75"),
    ("submissions/expected.yaml", "MISSING", "AC", "absent", "expected AC, got MISSING"),
])
def test_each_fault_fails_its_own_check(judge, name, old, new, check, words):
    judge.write({**SOUND, **CLASS} if name in CLASS else SOUND)
    edit(judge, name, old, new)
    checks = checks_of(judge.json("verify", exit=1))
    assert [name for name, each in checks.items() if each["status"] == "failed"] == [check]
    assert words in " ".join([checks[check]["message"], *checks[check]["details"]])


@pytest.mark.parametrize("seed, status", [("atoi(argv[1])", "passed"), ("time(0)", "failed")])
def test_a_generator_seeded_by_the_clock_is_caught(judge, seed, status):
    judge.write({**SOUND, "problems/sum/generate.c": f"""
        #include <stdio.h>
        #include <stdlib.h>
        #include <time.h>
        int main(int argc, char** argv) {{ srand({seed}); printf("%d 1\\n", rand()); }}
        """})
    edit(judge, YAML, "files: data/*.in", "generate: generate.c {seed}")
    assert checks_of(judge.json("verify", exit=int(status == "failed")))["generators"]["status"] == status


def test_a_reference_that_is_too_slow_fails(judge):
    judge.write(SOUND)
    edit(judge, "problems/sum/sum.c", "printf", "while (a < 0 && clock() < CLOCKS_PER_SEC * 0.4) {} printf")
    edit(judge, "problems/sum/sum.c", "#include", "#include <time.h>\n#include")
    assert checks_of(judge.json("verify", exit=1))["reference"]["message"] == "expected AC, got TLE"


def test_a_program_that_crashes_is_a_judge_error(judge):
    judge.write({**SOUND, "problems/sum/sum.c": "int main(void) { __builtin_trap(); }"})
    assert "the reference sum.c" in judge("verify", exit=3).stdout


@pytest.mark.parametrize("old, new, words", [
    ("right: {sum", "rigth: {sum", "2:3: there is no folder of submissions 'rigth'; did you mean 'right'?"),
    ("slow: {sum", "slow: {sun", "4:10: there is no problem 'sun'"),
    ("TLE", "TL", "did you mean 'TLE'?"),
])
def test_a_slip_in_expected_yaml_is_not_passed_over(judge, old, new, words):
    judge.write({**SOUND, **CLASS})
    edit(judge, "submissions/expected.yaml", old, new)
    assert words in judge("verify", exit=2).stderr


def test_ci_formats_point_at_the_faulty_file(judge):
    judge.write({**SOUND, "problems/sum/data/big.ans": "43\n"})
    cases = ElementTree.fromstring(judge("verify", "--format", "junit", exit=1).stdout).iter("testcase")
    assert [case.get("name") for case in cases if case.find("failure") is not None] == ["answers"]
    assert "::error file=problems/sum/data/big.in" in judge("verify", "--format", "github", exit=1).stdout
    assert "disagrees" in judge("verify", "--format", "markdown", exit=1).stdout
