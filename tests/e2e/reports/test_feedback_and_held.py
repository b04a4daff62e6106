"""A comment beside its line, and a held score in each report that no browser is needed to read."""

import re
from xml.etree import ElementTree

import pytest

from harness import Judge

HELD = "held for a person"


@pytest.fixture(scope="module")
def course(tmp_path_factory, shared_cache):
    judge = Judge(tmp_path_factory.mktemp("course"), shared_cache)
    judge.write({
        "problems/echo/problem.yaml": "tests: [{in: '1', out: '1'}]",
        "problems/greet/problem.yaml": "tests: [{in: '1', out: 'héllo'}]",
        "class/right/echo.py": '"""Echoes\n<b>"""\nif True:  # a < b\n    print(input())\n',
        "class/doubtful/greet.c": b'#include <stdio.h>\nint main(void) { puts("h\xe9llo"); }\n',
        "class/away/echo.py": "",
        "results/marks.csv": 'student,problem,item,points,comment,file,line\naway,,excused,,,,\n'
                             'right,echo,,,"Try:\n  <i>",echo.py,3\n',
    })
    judge("grade", "class", "--out", "results", exit=0)
    return judge


def test_a_comment_follows_its_line_in_a_coloured_source(course):
    page = (course.folder / "results/feedback/right.html").read_text()
    assert 'data-file="echo.py" open' in page
    assert ('<div><samp>&lt;b&gt;&quot;&quot;&quot;</samp></div>'
            '<div><b>if</b> <b>True</b>:  <em># a &lt; b</em></div>'
            '<aside class="pinned">Try:\n  &lt;i&gt;</aside><div>    print(input())</div>') in page


def test_feedback_gives_a_held_problem_no_points_and_no_remedy(course):
    card = (course.folder / "results/feedback/doubtful.html").read_text().split("<section")[2]
    assert HELD in card and "It is not a zero" in card
    assert "0/100" not in card and "marks.csv" not in card


def test_an_excused_student_is_given_no_total(course):
    assert '<p class="total"><b>Excused</b></p>' in (course.folder / "results/feedback/away.html").read_text()


@pytest.mark.parametrize("form", ["text", "junit", "github", "markdown"])
def test_one_held_result_has_no_points_in_any_format(course, form):
    shown = course("run", "class/doubtful/greet.c", "--no-diagnosis", "--format", form).stdout
    assert HELD in shown and "0/100" not in shown


def test_in_a_class_a_held_result_has_neither_passed_nor_failed(course):
    report = ElementTree.fromstring(course("grade", "class", "--format", "junit", exit=0).stdout)
    assert f"1 score {HELD}" in report.get("name")
    suite = report.find("testsuite[@name='doubtful']")
    assert suite.findtext("system-out") == HELD
    assert HELD in suite.find("testcase[@name='greet']/skipped").get("message")
    for form in ("github", "markdown"):
        assert re.search(f"doubtful(:| \\|) {HELD}", course("grade", "class", "--format", form, exit=0).stdout)
