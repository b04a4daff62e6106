"""The mark is what the language's plain commands give, for every kind of test, language and shape of hand-in.

The hand-ins are drawn from a seed. JUDGE_ORACLE_SEED gives another, and JUDGE_ORACLE_SCALE multiplies their number."""

import os
import random
import subprocess
import sys

import pytest

from classroom import by_id
from harness import need, thorough
from oracle_kinds import KINDS, below
from oracle_languages import LANGUAGES
from oracle_shapes import draw_hand_ins

SEED = os.environ.get("JUDGE_ORACLE_SEED", "1")
SCALE = float(os.environ.get("JUDGE_ORACLE_SCALE", "1"))
PAIRS = [(kind, language) for kind in KINDS for language in KINDS[kind].languages]
QUICK_PAIRS = [("io", "c"), ("io", "python"), ("io", "java"), ("call", "c"), ("call", "python"), ("provided", "c"),
               ("provided", "python"), ("pytest", "python")]


def plain_score(folder, hand_in, plain):
    def passes(command, working_folder=""):
        return subprocess.run(command, shell=True, cwd=folder / working_folder, stdin=subprocess.DEVNULL, timeout=300,
                              env={**os.environ, "TOP": str(folder), "PYTHON": sys.executable},
                              capture_output=True).returncode == 0

    if not passes(plain.build):
        return 0
    return 50 * sum(passes(test, hand_in.layout.working_folder) for test in plain.tests)


def disagreements(judge, kind_name, language_name, sample, seconds):
    """Grades about as many hand-ins as the CPU seconds allow, as one class."""
    kind, language = KINDS[kind_name], LANGUAGES[language_name]
    need(language.tool, *kind.tools)
    count = max(1, round(SCALE * seconds / (kind.cost + language.cost)))
    chance = random.Random(f"{SEED} {sample} {kind_name} {language_name}")
    drawn = list(filter(kind.suits, draw_hand_ins(chance, language_name, kind_name, 10 * count)))[:count]
    hand_ins = {f"s{number}": hand_in for number, hand_in in enumerate(drawn)}
    judge.write(below("problems/sum", kind.problem(language)) | {"class/absent/README": ""})
    for name, hand_in in hand_ins.items():
        judge.write(below(f"class/{name}{chance.choice(['', '/Homework 1'])}", kind.handed_in(hand_in)))
    students = by_id(judge.json("grade", "class", "-p", "sum", "--layout", "folders", exit=0))

    for name, hand_in in hand_ins.items():
        plain = kind.plain(language, hand_in.layout)
        judge.write(below(f"plain/{name}", kind.handed_in(hand_in) | plain.files))
        truth = plain_score(judge.folder / "plain" / name, hand_in, plain)
        what = f"{name}: {hand_in.work} work, {' + '.join(shape.name for shape in hand_in.shapes)}"
        result, = students[name]["results"]
        may_hold = any(shape.is_ambiguous for shape in hand_in.shapes)
        # If the plain commands failed for a reason of their own, a judge that gives 0 for everything would agree.
        if truth != {"right": 100, "wrong": 50, "broken": 0}[hand_in.work]:
            yield f"{what}: the plain commands give {truth}"
        elif result["score"] != truth and not (may_hold and result.get("held")):
            yield f"{what}: {result['score']} instead of {truth}; {result['message']}; {students[name]['notes']}"


@pytest.mark.parametrize("kind, language", QUICK_PAIRS)
def test_a_sample_gets_the_marks_of_the_plain_commands(judge, kind, language):
    assert not (found := "\n".join(disagreements(judge, kind, language, "quick", seconds=2.5))), found


@thorough
@pytest.mark.parametrize("kind, language", PAIRS)
def test_every_kind_and_language_gets_the_marks_of_the_plain_commands(judge, kind, language):
    assert not (found := "\n".join(disagreements(judge, kind, language, "thorough", seconds=4))), found
