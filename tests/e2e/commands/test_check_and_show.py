"""`judge check` and `judge show`: a student sees where they stand."""

import json
import shutil
from xml.etree import ElementTree

import pytest

from harness import need

ADD = "a, b = map(int, input().split())\nprint(a + b)\n"
COURSE = {
    "problems/course.yaml": """
        time_zone: UTC
        weights: {max: 2}
        assignments:
          week1: {problems: [sum, max], deadline: "2020-01-01T00:00:00Z", extensions: {secret-student: 2d}}
          week2: {problems: [sort]}
        """,
    "problems/sum/problem.yaml": """
        name: Two numbers
        limits: {time: 2s}
        tests:
          - {in: "1 2", out: "3", sample: true}
          - {in: "5 5", out: "10", points: 40}
          - {in: "918273 1", out: "918274", hidden: true, points: 60}
        """,
    "problems/sum/statement.md": "# A plus B\n\nAdd two\nnumbers.\n",
    "problems/sum/statement.zh.md": "# 两数之和\n\n求和。\n",
    "problems/max/problem.yaml": 'tests: [{in: "1 2", out: "2"}, {in: "4 0", out: "4"}]',
    "problems/sort/problem.yaml": 'tests: [{in: "2 1", out: "1 2"}]',
}


@pytest.fixture
def course(judge):
    need("python3")
    judge.write(COURSE)
    return judge


def verdicts(checked):
    return {result["problem"]: (result["verdict"], result["score"]) for result in checked["results"]}


def test_a_folder_and_its_zip_get_what_staff_will_get(course):
    course.write({"class/one/hw/两数之和.py": ADD, "class/one/hw/Max (1).py": ADD})
    archive = shutil.make_archive(course.folder / "mine", "zip", course.folder / "class/one")
    [graded] = course.json("grade", "class", exit=0)["students"]
    assert verdicts(graded) == {"max": ("WA", 50), "sort": ("MISSING", 0), "sum": ("AC", 100)}
    for path in ("class/one", archive):
        checked = course.json("check", path, exit=1)
        assert (verdicts(checked), checked["score"], checked["max_score"]) == (verdicts(graded), 200, 400)
        assert "918273" not in json.dumps(checked)


def test_in_a_kit_it_has_a_line_for_each_problem_and_keeps_the_weights(course):
    course("pack", "--out", "kit", exit=0)
    kit = course.folder / "kit"
    assert "secret-student" not in (kit / "problems/course.yaml").read_text()
    assert verdicts(course.json("check", cwd=kit, exit=1)) == dict.fromkeys(["max", "sort", "sum"], ("MISSING", 0))
    course.write({"kit/sum.py": ADD, "kit/max.py": ADD})
    assert [" ".join(line.split()) for line in course("check", cwd=kit, exit=1).stdout.splitlines()[-6:]] == [
        "WA max 100/200 max.py", "MISSING sort 0/100 no work found", "AC sum 40/40 sum.py", "",
        "Total 140/340 points", "Not in this kit: 1 hidden test, worth 60 more points."]
    course.write({"kit/max.py": "print(max(map(int, input().split())))"})
    assert course.json("check", "--assignment", "week1", cwd=kit, exit=0)["score"] == 240
    assert "did you mean 'week1'" in course("check", "--assignment", "wek1", cwd=kit, exit=2).stderr


def test_it_has_the_formats_of_run(course):
    course.write({"mine/sum.py": ADD, "mine/max.py": "print(1 // 0)\n"})
    cases = ElementTree.fromstring(course("check", "mine", "--format", "junit", exit=1).stdout).iter("testcase")
    assert {case.get("classname") for case in cases if case.find("failure") is not None} == {"max", "sort"}
    assert "::error file=mine/max.py,line=1" in course("check", "mine", "--format", "github", exit=1).stdout
    report = json.loads(course("check", "mine", "--format", "gradescope", exit=1).stdout)
    assert report["score"] == 100
    assert [(test["name"], test["score"], test["max_score"]) for test in report["tests"]] == [
        ("max", 0, 200), ("sort", 0, 100), ("sum", 100, 100)]


def test_work_that_matches_nothing_has_no_total(course):
    course.write({"mine/homework.py": ADD})
    assert course.json("check", "mine", exit=1)["score"] is None
    assert "homework.py" in course("check", "mine", exit=1).stdout
    assert "absent: no such file" in course("check", "absent", exit=2).stderr


def test_show_lists_the_problems_and_prints_one_in_the_users_language(course):
    assert course("show", exit=0).stdout.splitlines()[2] == "sum   Two numbers, 100 points; hand in sum.cpp"
    shown = course("show", "sum", env={"LC_ALL": "", "LC_MESSAGES": "", "LANG": "de_DE.UTF-8"}, exit=0).stdout
    assert "Add two numbers." in shown and "2 s" in shown and "1 | 1 2" in shown and "1 | 3" in shown
    assert "918273" not in shown
    assert "求和" in course("show", "sum", env={"LC_ALL": "", "LC_MESSAGES": "", "LANG": "zh_CN.UTF-8"}, exit=0).stdout
    assert "did you mean 'sum'" in course("show", "sun", exit=2).stderr


def test_run_knows_a_problem_by_the_title_of_a_statement(course):
    course.write({"两数之和.py": ADD})
    assert course.json("run", "两数之和.py", exit=0)["problem"] == "sum"
    course.write({"two numbers.py": ADD})
    assert course.json("run", "two numbers.py", exit=0)["problem"] == "sum"
