"""Every kind of test says what it asks, alike in the terminal, the class report and the feedback."""

import html
import json
import re

import pytest

from harness import Judge, thorough

pytestmark = thorough

UNIT_TESTS = """
    import unittest
    from unit import double

    class Doubling(unittest.TestCase):
        def test_small(self):
            small_number = 2
            self.assertEqual(double(small_number), 4)

        def test_secret(self):
            self.assertEqual(double(918273), 1836546)
"""
# For each problem: its tests, a wrong program, and what a reader must be told of its visible test.
KINDS = {
    "call": ("""[{call: "double(21)", returns: "42"}, {forbid: [eval]},
                 {call: "double(918273)", returns: "1836546", hidden: true}]""",
             "def double(n): return n", ["call double(21)", "returns 42"]),
    "dialogue": ("""[{dialogue: [{expect: "Name?"}, {send: Ada}, {expect: "Hello, Ada"}, {send: bye}]},
                     {dialogue: [{send: "918273"}, {expect: never}], hidden: true}]""",
                 "print('Hi', input('Name? '))", ["Hello, Ada", "bye"]),
    "tool": ("""[{arguments: "--in 'my <file>'", out: "", exit: 2, err: "no such file"},
                 {arguments: "918273", out: "", exit: 1, hidden: true}]""",
             "import sys\nprint('no such file', file=sys.stderr)",
             ["arguments --in 'my <file>'", "exit code 2", "standard error no such file"]),
    "files": ("""[{in: "1", out: "", output_files: {copy.txt: wanted.txt}}]""", "input()",
              ["copy.txt", "a wanted line"]),
    "unit": ("""[{unit: check.py, cases: {"*secret": {hidden: true}}}]""", "def double(n): return n",
             ["small_number = 2"]),
    "command": ("""[{command: "python3 command.py | sort", out: "a"},
                    {command: "echo 918273", out: "b", hidden: true}]""",
                "print('b')", ["command python3 command.py | sort"]),
    "suite": ("""[{suite: "python3 suite.py"}]""", "print('1..1\\nnot ok 1 adds')", ["python3 suite.py", "adds"]),
}


def words_of(text):
    """Without markup, line numbers and the colons after labels, in which the three readers differ."""
    return " ".join(re.sub(r"^ *\d+ \||:(?=\s)", " ", text, flags=re.M).split())


def words_of_page(markup):
    return words_of(html.unescape(re.sub("<[^>]*>", " ", markup)))


@pytest.fixture(scope="module")
def course(tmp_path_factory, shared_cache):
    judge = Judge(tmp_path_factory.mktemp("course"), shared_cache)
    references = {"unit": "def double(n): return 2 * n", "suite": "print('1..1\\nok 1 adds')"}
    judge.write({
        **{f"problems/{kind}/problem.yaml": f"tests: {tests}\n" + f"reference: {kind}.py" * (kind in references)
           for kind, (tests, _, _) in KINDS.items()},
        **{f"problems/{kind}/{kind}.py": text for kind, text in references.items()},
        "problems/unit/check.py": UNIT_TESTS,
        "problems/files/wanted.txt": "a wanted line\n",
        **{f"class/s1/{kind}.py": program for kind, (_, program, _) in KINDS.items()},
    })
    # The second run takes its results from the cache.
    for _ in range(2):
        judge("grade", "class", "--out", "results", exit=0)
    return judge


@pytest.mark.parametrize("kind", KINDS)
def test_each_reader_sees_what_a_visible_test_asks_and_nothing_of_a_hidden_one(course, kind):
    report = (course.folder / "results/report.html").read_text()
    data = json.loads(re.search(r'id="data">(.*?)</script>', report, re.S)[1])
    tests = next(problem["tests"] for problem in data["problems"] if problem["id"] == kind)
    preview = "".join(data["fragments"][test["preview"]] for test in tests if test["preview"] is not None)
    feedback = (course.folder / "results/feedback/s1.html").read_text()
    card = next(section for section in feedback.split("<section") if f"<h2>{kind}</h2>" in section)
    terminal = course("run", "-p", kind, f"class/s1/{kind}.py", "--no-diagnosis", exit=1).stdout
    for shown in (words_of(terminal), words_of_page(preview), words_of_page(card)):
        asked = shown.partition("What the test asks")[2]
        assert [phrase for phrase in KINDS[kind][2] if phrase not in asked] == []
        assert not re.search("Expected (ends|passed|returned)", shown)
    assert "918273" not in terminal + feedback + report + (course.folder / "results/results.json").read_text()
