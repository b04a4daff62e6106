"""Assignments, and `judge term`."""

import pytest

from classroom import HALF, PRODUCT, RIGHT, SUM, by_id, rows, scores, zipped

COURSE = """
    time_zone: UTC
    deadline: 2019-01-01
    extensions: {ann: 900d}
    late: {penalty: 10%, per: 1d}
    weights: {product: 0.5}
    assignments:
      hw1: {problems: [sum], deadline: 2020-03-01 12:00, weight: 2, extensions: {bob: 2d}}
      hw2: {problems: [product], deadline: 2020-03-02 12:00, late: {penalty: 5 points}}
"""


@pytest.fixture(autouse=True)
def course(judge):
    judge.write({**SUM, **PRODUCT, "problems/course.yaml": COURSE,
                 "one/ann/sum.c": RIGHT, "one/bob/sum.c": HALF, "two/ann/product.c": HALF, "two/cy/product.c": HALF,
                 "roster.csv": "id,submitted\nann,2020-03-03 11:00\nbob,2020-03-03 11:00\n"})


def grade(judge, download, assignment, *arguments):
    return judge.json("grade", download, "--assignment", assignment, "--out", assignment, *arguments, exit=0)


def test_each_assignment_has_its_own_policy_and_the_term_weighs_them(judge):
    assert scores(grade(judge, "one", "hw1", "--roster", "roster.csv")) == {"ann": 80, "bob": 50}
    judge.write({"hw2/marks.csv": "student,problem,item,points,comment\ncy,,adjust,-1,\n"})
    assert scores(grade(judge, "two", "hw2", "--roster", "roster.csv")) == {"ann": 45, "bob": 0, "cy": 49}
    term = judge.json("term", "hw1", "hw2/results.json", exit=0)
    assert scores(term) == {"ann": 205, "bob": 100, "cy": 49}
    cy = by_id(term)["cy"]
    assert (cy["max_score"], cy["automatic_score"]) == (250, 50)
    assert [(part["name"], part["score"], part["absent"]) for part in cy["assignments"]] == [
        ("hw1", 0, True), ("hw2", 49, False)]
    assert rows(judge("term", "hw1", "hw2", "--format", "csv", exit=0).stdout)[0] == {
        "id": "ann", "name": "ann", "hw1": "80", "hw2": "45", "score": "205", "max_score": "250",
        "automatic_score": "205"}
    text = judge("term", "hw1", "hw2", exit=0)
    assert text.stdout.splitlines()[1].split() == ["ann", "80", "45", "205", "205"]
    assert "hw1 counts as 0 for students that its results do not list: cy" in text.stderr


def test_an_unmarked_assignment_leaves_the_total_blank(judge):
    judge.write({"problems/sum/problem.yaml": SUM["problems/sum/problem.yaml"] + "- {manual: Style}\n"})
    grade(judge, "one", "hw1")
    grade(judge, "two", "hw2")
    assert scores(judge.json("term", "hw1", "hw2", exit=0)) == {"ann": None, "bob": None, "cy": 50}
    assert scores(judge.json("term", "hw1", "hw2", "--drop-lowest", "1", exit=0))["ann"] is None


def test_an_excused_assignment_leaves_the_total_and_the_maximum(judge):
    judge.write({"hw1/marks.csv": "student,problem,item,points\nann,,excused,\n",
                 "export.csv": "Student,ID,SIS Login ID,hw2 (991),hw22 (992)\nAnn,ann,a,,EX\nBob,bob,b,EX,\n"})
    grade(judge, "one", "hw1")
    grade(judge, "two", "hw2", "--roster", "export.csv")
    assert {row["id"]: row["score"] for row in rows((judge.folder / "hw2/grades.csv").read_text())}["bob"] == ""
    term = judge.json("term", "hw1", "hw2", exit=0)
    assert {id: (one["score"], one["max_score"], one["percent"]) for id, one in by_id(term).items()} == {
        "ann": (50, 50, 100), "bob": (100, 200, 50), "cy": (50, 250, 20)}
    assert rows(judge("term", "hw1", "hw2", "--format", "csv", exit=0).stdout)[0]["hw1"] == "excused"
    assert scores(judge.json("term", "hw1", "hw2", "--drop-lowest", "1", exit=0)) == {"ann": 50, "bob": 100, "cy": 50}


def test_the_lowest_percentage_is_dropped_and_not_the_fewest_points(judge):
    judge.write({"two/bob/product.c": HALF, "hw1/marks.csv": "student,problem,item,points\nbob,,override,60\n"})
    grade(judge, "one", "hw1")
    grade(judge, "two", "hw2")
    bob = by_id(judge.json("term", "hw1", "hw2", "--drop-lowest", "1", exit=0))["bob"]
    assert (bob["score"], bob["max_score"], [part["dropped"] for part in bob["assignments"]]) == (50, 50, [True, False])
    assert judge("term", "hw1", "hw2", "--drop-lowest", "1", exit=0).stdout.splitlines()[2].split() == [
        "bob", "(60)", "50", "50", "50", "100"]
    assert "none of the 2 assignments" in judge("term", "hw1", "hw2", "--drop-lowest", "2", exit=2).stderr


def test_what_would_give_a_wrong_total_is_refused(judge):
    grade(judge, "one", "hw1")
    assert "both hold the assignment 'hw1'" in judge("term", "hw1", "hw1/results.json", exit=2).stderr
    assert "holds the results of 'hw1'" in judge("grade", "two", "--assignment", "hw2", "--out", "hw1", exit=2).stderr
    assert "leave out -p" in judge("grade", "one", "--assignment", "hw1", "-p", "product", exit=2).stderr
    assert "did you mean 'hw1'" in judge("grade", "one", "--assignment", "hw11", exit=0).stderr
    grade(judge, "two", "hw2", "--shard", "1/2")
    assert "judge merge" in judge("term", "hw1", "hw2", exit=2).stderr


def test_moodles_numbers_never_join_two_people(judge):
    def grade_moodle(assignment, file, programs):
        judge.write({"m.zip": zipped({f"{who}_assignsubmission_file/{file}": code for who, code in programs.items()})})
        grade(judge, "m.zip", assignment)

    grade_moodle("hw1", "sum.c", {"Ann Lee_1": RIGHT, "Bob Ray_2": HALF})
    grade_moodle("hw2", "product.c", {"Ann Lee_2": HALF, "Bob Ray_1": RIGHT})
    assert scores(judge.json("term", "hw1", "hw2", exit=0)) == {"Ann Lee": 250, "Bob Ray": 100}
    grade_moodle("hw2", "product.c", {"Ann Lee_2": HALF, "Ann Lee_1": RIGHT})
    assert "two students called 'Ann Lee'" in judge("term", "hw1", "hw2", exit=2).stderr


def test_clones_are_joined_by_the_username(judge):
    for assignment, file in ("hw1", "sum.c"), ("hw2", "product.c"):
        for user in "ann", "bob":
            clone = f"{assignment}-clones/{assignment}-{user}"
            judge.write({f"{clone}/{file}": HALF, f"{clone}/.git/HEAD": "ref: refs/heads/main\n"})
        grade(judge, f"{assignment}-clones", assignment)
    assert scores(judge.json("term", "hw1", "hw2", exit=0)) == {"ann": 150, "bob": 150}
