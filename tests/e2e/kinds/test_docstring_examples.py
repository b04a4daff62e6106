"""The examples in a file's docstrings, run on the student's functions."""

from classroom import verdicts_by_test
from messages import Containing, Message, causes
from test_calls import results_by_name
from test_unit_files import text_under

SOLUTION = """
    '''>>> square(sum([1, 1]))
    4
    '''
    def square(x):
        r'''The square of x.

        >>> square(3)
        9
        >>> print(square(-1))
        1
        '''
        return x * x  # the-solution

    def sum(xs):
        '''
        >>> sum([1, 2])
        3
        '''
        return xs[0] + xs[1]

    def later():
        '''>>> later()  # doctest: +SKIP
        1
        '''
        return 1

    class Account:
        '''
        >>> Account().cents
        0
        '''
        cents = 0

        @staticmethod
        def take(
            cents=len("x"),
        ):
            '''
            >>> Account.take(77001)
            Traceback (most recent call last):
            ValueError: too much
            '''
            raise ValueError("too much")
"""
HAND_IN = """
    def square(x):
        '''>>> 1
        1
        '''
        return x + x

    class Account:
        cents = 0
        def take(cents): raise ValueError("too much")
"""


def test_the_courses_examples_run_on_the_students_module_and_the_kit_has_no_solution(judge):
    judge.write({"problems/p/hw.py": SOLUTION, "hw.py": HAND_IN, "problems/p/problem.yaml": """
        reference: hw.py
        tests: [{unit: hw.py, framework: python-doctest, cases: {Account.take: {hidden: true}}}]"""})
    result = judge.json("run", "hw.py", "--no-diagnosis")
    visible = {"hw/hw": "AC", "hw/square": "WA", "hw/sum": "RE", "hw/Account": "AC"}
    assert verdicts_by_test(result) == {**visible, "hw/Account.take": "AC"}, result
    assert causes(results_by_name(result)["hw/square"]) == [
        Message("failed-case", report="square(3) gave 6, but should give 9")]
    assert "hw/later" in judge("verify", exit=0).stdout

    judge("pack", "--out", "kit", exit=0)
    kit = text_under(judge.folder / "kit")
    assert "square(3)" in kit and not any(secret in kit for secret in ("the-solution", "x * x", "77001"))
    assert verdicts_by_test(judge.json("run", "../hw.py", "--no-diagnosis", cwd=judge.folder / "kit")) == visible


def test_a_file_of_examples_tests_the_references_module_even_if_the_library_has_its_name(judge):
    examples = "def pushes():\n    '''\n    >>> push([], 1)  # doctest: +SKIP\n    [1]\n    '''\n"
    judge.write({"problems/p/code.py": "def push(xs, x): return xs + [x]", "code.py": "def push(xs, x): return xs[0]",
                 "problems/p/checks.py": b"\xef\xbb\xbf" + examples.replace("\n", "\r\n").encode(),
                 "problems/p/problem.yaml": """
                     reference: code.py
                     tests: [{unit: checks.py, framework: python-doctest, cases: {pushes: {enabled: true}}}]"""})
    [test] = judge.json("run", "code.py", "--no-diagnosis")["tests"]
    assert causes(test) == [Message("case-raised", error=Containing("raised IndexError", start="push([], 1)"))]
