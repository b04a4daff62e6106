"""Where expected answers come from, and how a student sees them."""

from harness import thorough
from messages import Message, causes, judge_error

CLOCK = "import time\nprint(int(time.time()))"


def test_a_reference_that_varies_with_the_clock_costs_no_mark(judge):
    judge.write({"problems/p/problem.yaml": "reference: now.py\ntests: [{in: '1'}]", "problems/p/now.py": CLOCK,
                 "class/ann/p.py": "print(5)"})
    [student] = judge.json("grade", "class", exit=3)["students"]
    assert student["score"] is None
    assert causes(student["results"][0]["tests"][0]) == [judge_error("answers differently from run to run")]
    for command in ["verify"], ["pack", "--out", "kit"]:
        done = judge(*command)
        assert done.returncode != 0 and "answers differently" in " ".join((done.stdout + done.stderr).split())


@thorough
def test_a_reference_may_vary_within_what_compare_allows(judge):
    judge.write({"problems/p/problem.yaml": "reference: now.py\ncompare: {absolute: 1000}\ntests: [{in: '1'}]",
                 "problems/p/now.py": CLOCK, "a.py": "print(5)"})
    assert judge.json("run", "a.py", "--no-diagnosis")["verdict"] == "WA"


def test_a_failing_reference_shows_its_standard_error_and_no_student_sees_it(judge):
    judge.write({"problems/p/problem.yaml": "reference: r.py\ntests: [{in: '1'}]", "class/ann/p.py": "print(1)",
                 "problems/p/r.py": "import sys\nsys.exit('table7001 is missing\\ngiving up')"})
    assert "table7001" in judge("verify", exit=3).stdout
    assert "table7001" in judge("run", "class/ann/p.py", exit=3).stdout
    judge("grade", "class", "--out", "out", exit=3)
    assert "table7001" not in (judge.folder / "out/feedback/ann.html").read_text()


def test_a_pattern_is_not_shown_as_the_expected_text(judge):
    judge.write({"problems/p/r.py": "print('f(1.5)')", "wrong.py": "print(2)", "crash.py": "1 / 0",
                 "problems/p/problem.yaml": "reference: r.py\ncompare: regex\ntests: [{in: '1'}]",
                 "problems/q/problem.yaml": "compare: regex\ntests: [{in: '1', out: '^x\\d+$'}]"})
    for name in "wrong.py", "crash.py":
        [supplied] = judge.json("run", name, "-p", "p", "--no-diagnosis")["tests"]
        assert supplied["evidence"]["expected"]["text"] == "f(1.5)\n" and "\\" not in supplied["message"]
        shown = judge("run", name, "-p", "q", "--no-diagnosis").stdout
        assert "Expected" not in shown
        assert ("a regular expression" in " ".join(shown.split())) == (name == "wrong.py")


def test_compare_numbers_with_a_tolerance_reaches_a_kit(judge):
    judge.write({"a.py": "print('The sum is', 10.004)", "problems/p/problem.yaml": """
        tests: [{in: "4", out: "10", compare: {numbers: true, float: 0.01}}, {in: "5", out: "10", compare: numbers}]
        """})
    judge("pack", "--out", "kit", exit=0)
    close, exact = judge.json("run", "a.py", "--problems", "kit/problems", "--no-diagnosis")["tests"]
    assert close["verdict"] == "AC" and causes(exact) == [Message("wrong-number", expected="10", got="10.004")]
