"""`judge run`: its text, its formats and the edit loop."""

import json
import os
import re
import select
import subprocess
import xml.etree.ElementTree as ElementTree

import pytest

from harness import JUDGE, SUM_C

COURSE = {
    "problems/sum/sum.c": SUM_C,
    "problems/sum/valid.py": """
        import sys
        if len(sys.stdin.read().split()) != 2:
            sys.exit("two numbers are needed")
    """,
    "problems/sum/problem.yaml": """
        reference: sum.c
        validator: valid.py
        tests:
          - {in: "1 2", sample: true}
          - group: small
            points: 60
            tests: [{name: zero, in: "0 0"}, {name: negative, in: "-5 3"}]
          - {group: large, points: 40, hidden: true, tests: [{name: huge, in: "7000001 7000002"}]}
    """,
}
RIGHT = "print(sum(map(int, input().split())))"
NEVER_NEGATIVE = "print(abs(sum(map(int, input().split()))))"


@pytest.fixture
def student(judge):
    judge.write({**COURSE, "sum.py": NEVER_NEGATIVE})
    return judge


def without_usage(text):
    return re.sub(r" +[\d.]+ m?s +[\d.]+ MiB", "", text)


def test_the_first_failure_is_explained(student):
    lines = without_usage(student("run", "sum.py", exit=1).stdout).splitlines()
    assert lines[:9] == [
        "sum.py on sum",
        "",
        "  AC   samples  1/1 passed",
        "  WA   small    1/2 passed  30/60 pts",
        "  AC   large    1/1 passed  40/40 pts  hidden",
        "",
        "WA wrong answer, 70/100 points",
        "",
        "Test small/negative: wrong answer",
    ]
    diagnosis = lines.index("Diagnosis")
    assert lines[diagnosis + 1] == "  sum.py:1"
    assert lines[diagnosis - 9:diagnosis - 1] == [
        "  Input", "    1 | -5 3", "  Expected", "    1 | -2", "      | ^", "  Your output", "    1 | 2", "      | ^"]


def test_exit_codes(student):
    student.write({"sum.c": SUM_C})
    assert "AC accepted, 100/100 points" in student("run", "sum.c", exit=0).stdout
    assert "nowhere.c" in student("run", "nowhere.c", "-p", "sum", exit=2).stderr
    student.write({"problems/sum/sum.c": "int main(void) { return 1; }"})
    assert "not of the submission" in student("run", "sum.c", exit=3).stdout


def test_a_hidden_failure_shows_nothing_until_revealed(student):
    student.write({"sum.py": "a, b = map(int, input().split()); print(a + b if a < 9 else a)"})
    concealed = student("run", "sum.py", exit=1).stdout
    assert "Only hidden tests failed" in concealed and "large/huge" in concealed and "700000" not in concealed
    assert "7000001 7000002" in student("run", "sum.py", "--reveal", exit=1).stdout


def test_only_the_first_compiler_error_is_shown_unless_verbose(student):
    student.write({"sum.c": "int main(void) {\n  first = 1;\n  second = 2;\n}"})
    brief = student("run", "sum.c", exit=1).stdout
    assert "sum.c:2" in brief and "second" not in brief
    assert "second" in student("run", "sum.c", "-v", exit=1).stdout


def test_output_cannot_steer_the_terminal(student):
    student.write({"sum.py": r"import sys; print('\x1b[2J' * 99); sys.exit('\x1b]0;x\a' * 3)"})
    text = student("run", "sum.py", exit=1).stdout
    assert "\x1b" not in text and r"\x1b[2J" in text
    assert max(map(len, text.splitlines())) <= 80


def test_the_formats_for_machines(student):
    def printed(output_format):
        return student("run", "sum.py", "--format", output_format, exit=1).stdout

    assert json.loads(printed("json"))["score"] == json.loads(printed("gradescope"))["score"] == 70
    assert len(ElementTree.fromstring(printed("junit")).findall(".//failure")) == 1
    assert "::error" in printed("github") and "small/negative" in printed("markdown")


@pytest.mark.parametrize("name, tests, code", [
    ("small/zero", ["small/zero"], 0),
    ("negative", ["small/negative"], 1),
    ("small", ["small/zero", "small/negative"], 1),
])
def test_chosen_tests_run_alone_and_without_a_score(student, name, tests, code):
    result = student.json("run", "sum.py", "--test", name, exit=code)
    assert [test["name"] for test in result["tests"]] == tests
    assert result["max_score"] == 0


def test_a_misspelt_test_gets_a_suggestion(student):
    assert "did you mean small/zero?" in student("run", "sum.py", "--test", "small/zreo", exit=2).stderr


@pytest.mark.parametrize("saved", [b"20 22\n", b"\xef\xbb\xbf20 22\r\n", "20 22".encode("utf-16")])
def test_own_input_runs_beside_the_reference(student, saved):
    student.write({"mine.txt": saved})
    text = student("run", "sum.py", "--input", "mine.txt", exit=0).stdout
    assert text.endswith("  Input\n    1 | 20 22\n  The reference's output\n    1 | 42\n  Your output\n    1 | 42\n")


def test_own_input_that_fails_or_is_invalid(student):
    student.write({"fails.txt": "-1 -1", "invalid.txt": "1 2 3"})
    assert student.json("run", "sum.py", "--input", "fails.txt", exit=1)["verdict"] == "WA"
    assert "two numbers are needed" in student("run", "sum.py", "--input", "invalid.txt", exit=2).stderr


def test_own_input_in_a_kit_runs_alone(student):
    student("pack", "--out", "kit", exit=0)
    student.write({"kit/sum.py": RIGHT, "kit/mine.txt": "20 22"})
    kit = student.folder / "kit"
    text = student("run", "sum.py", "--input", "mine.txt", cwd=kit, exit=0).stdout
    assert "this kit holds no reference" in text and text.endswith("  Your output\n    1 | 42\n")
    assert "1 hidden test, worth 40 more points" in student("run", "sum.py", cwd=kit, exit=0).stdout


def test_a_kit_without_visible_tests_accepts_nothing(student):
    student.write({"problems/sum/problem.yaml": 'tests: [{in: "1 2", out: 3, hidden: true}]'})
    student("pack", "--out", "kit", exit=0)
    text = student("run", "sum.py", "--problems", "kit/problems", exit=0).stdout
    assert "1 hidden test" in text and "no test to run" in text and "accepted" not in text


def next_round(watcher):
    text = b""
    while b"Waiting for the next save" not in text:
        assert select.select([watcher.stdout], [], [], 120)[0], text
        more = os.read(watcher.stdout.fileno(), 65536)
        assert more, text
        text += more
    return text.decode()


def test_watch_judges_every_save_and_the_last_failure_first(student):
    source = student.folder / "sum.py"
    with subprocess.Popen([JUDGE, "run", "sum.py", "--watch"], cwd=student.folder, env=student.env,
                          stdout=subprocess.PIPE) as watcher:
        try:
            assert "WA wrong answer" in next_round(watcher)
            source.write_text(NEVER_NEGATIVE)
            assert "Test small/negative still fails" in next_round(watcher)
            source.rename(student.folder / "sum.py~")
            student.write({"saving.tmp": RIGHT})
            (student.folder / "saving.tmp").rename(source)
            text = next_round(watcher)
            assert text.index("Test small/negative passes now") < text.index("AC accepted")
        finally:
            watcher.terminate()


def test_failed_hidden_tests_are_named(judge):
    tests = ", ".join(f"{{in: {n} 1, out: 1}}" for n in range(8))
    judge.write({"p/problem.yaml": f"tests: [{{group: big, hidden: true, tests: [{tests}]}}]", "sum.c": SUM_C})
    lines = without_usage(judge("run", "sum.c", "-p", "p", exit=1).stdout).splitlines()
    assert lines[-6:] == [f"  WA   big/0{n}  hidden" for n in range(2, 7)] + ["  and 2 more; --verbose lists them"]


def test_tests_outside_groups_keep_their_points_in_reports(student):
    student.write({"p/problem.yaml": "tests: [{in: 1 2, out: 3}, {in: -5 3, out: -2}]"})
    report = json.loads(student("run", "sum.py", "-p", "p", "--format", "gradescope", exit=1).stdout)
    assert [(test["score"], test["max_score"]) for test in report["tests"]] == [(50, 100)]
