"""Manual tests, marks.csv, and what students are shown."""

import json
import shutil
import xml.etree.ElementTree as xml

import pytest

from classroom import HALF, RIGHT, SUM, WRONG, by_id, files_below, note_kinds, notes, rows, scores, zipped

HEADER = "student,problem,item,points,comment\n"
PROBLEM = """
    reference: sum.c
    tests:
    - {name: same, in: "2 2", out: "4"}
    - {name: odd, in: "1 2", out: "3"}
    - {manual: Code style, points: 20}
"""
ALL_MARKED = HEADER + "ann,sum,Code style,15,Good names\nbob,sum,Code style,20,\n007,sum,Code style,5,\n"


@pytest.fixture(autouse=True)
def course(judge):
    judge.write({
        "problems/sum/problem.yaml": PROBLEM, "problems/sum/sum.c": RIGHT,
        "problems/course.yaml": "time_zone: UTC\ndeadline: 2020-03-01 12:00\n"
                                "late: {penalty: 10%, per: 1d, most: 50%}\n",
        "class/ann/sum.c": RIGHT, "class/bob/sum.c": HALF, "class/007/sum.c": "int main(",
        "roster.csv": "id,name,submitted\nann,Ann Lee,2020-03-01 11:00\nbob,Bob,2020-03-02 13:00\n007,Cy,\ndee,Dee,\n"})


def grade(judge, *arguments, marks=None, out="out"):
    if marks is not None:
        judge.write({f"{out}/marks.csv": marks})
    return judge.json("grade", "class", "--roster", "roster.csv", "--out", out, *arguments, exit=0)


def page(judge, student):
    return (judge.folder / f"out/feedback/{student}.html").read_text()


def test_a_score_is_blank_until_the_listed_items_are_marked(judge):
    result = grade(judge)
    assert scores(result) == {"ann": None, "bob": None, "007": None, "dee": 0}
    assert by_id(result)["bob"]["automatic_score"] == 32
    assert by_id(result)["007"]["results"][0]["verdict"] == "CE"
    assert "Not marked yet" in page(judge, "ann")
    waiting = judge.folder / "out/to-mark.csv"
    assert [(row["student"], row["item"], row["max_points"]) for row in rows(waiting.read_text())] == [
        (student, "Code style", "20") for student in ["ann", "bob", "007"]]

    filled = waiting.read_text().replace("style,,", "style,10,")
    waiting.write_text(filled)
    assert "has been filled in" in judge("grade", "class", "--out", "out", exit=0).stderr
    assert waiting.read_text() == filled
    waiting.rename(judge.folder / "out/marks.csv")
    assert scores(grade(judge)) == {"ann": 90, "bob": 40, "007": 10, "dee": 0}
    assert not waiting.exists() and (judge.folder / "out/marks.csv").read_text() == filled


@pytest.mark.parametrize("row, score", [
    ("bob,sum,override,90,", 72), ("bob,,override,90,", 90), ("bob,sum,adjust,-10,", 40), ("bob,,adjust,+2.5,", 50.5),
    ("bob,,adjust,-100,", 0), ("bob,sum,override,90,\nbob,sum,adjust,5,", 76), ("bob,,,,Well done", 48)])
def test_a_problems_marks_come_before_the_late_penalty_and_the_totals_after(judge, row, score):
    bob = by_id(grade(judge, marks=ALL_MARKED + row))["bob"]
    assert (bob["score"], bob["automatic_score"], bob["results"][0]["automatic_score"]) == (score, 32, 40)


def test_marks_reach_the_feedback_and_the_exports_as_text(judge):
    grade(judge, marks=ALL_MARKED + 'dee,,,,"=1+1 <b>é</b>\nsecond line"\nann,sum,adjust,-5,Appeal\n')
    assert "=1+1 &lt;b&gt;é&lt;/b&gt;\nsecond line" in page(judge, "dee")
    for text in ["Code style: 15/20", "Good names", "Adjusted by -5", "tests alone gave 80/80"]:
        assert text in page(judge, "ann")
    assert "Good names" not in page(judge, "bob")
    table = {row["id"]: row for row in rows((judge.folder / "out/grades.csv").read_text("utf-8-sig"))}
    assert (table["ann"]["score"], table["ann"]["automatic_score"]) == ("90", "80")
    assert table["dee"]["marks"] == "'=1+1 <b>é</b> second line"
    report = judge("grade", "class", "--roster", "roster.csv", "--out", "out", "--format", "junit", exit=0).stdout
    assert "the tests alone gave 80" in report and "Good names" in report


@pytest.mark.parametrize("text", [
    "\ufeffStudent;Problem;Item;Points;Comment\r\n7;sum;Code style;7,5;Très bien\r\n;;;;\r\n".encode(),
    "Marks\n\npoints\tcomment\tstudent\titem\tproblem\n 7.50 \tTrès bien\t007\tcode style\t\n".encode("utf-16"),
    (HEADER + '007,sum,Code style,"7,5",Très bien\n' + HEADER).encode("cp1252")])
def test_the_file_reads_the_same_however_it_is_saved(judge, text):
    with open(judge.folder / "problems/course.yaml", "a") as course:
        course.write("encoding: windows-1252\n")
    mark, = by_id(grade(judge, marks=text))["007"]["marks"]
    assert (mark["problem"], mark["item"], mark["points"], mark["comment"]) == ("sum", "Code style", 7.5, "Très bien")


def test_a_file_in_an_unstated_encoding_is_refused_with_its_line(judge):
    judge.write({"old.csv": (HEADER + "007,sum,Code style,7,Très bien\n").encode("cp1252")})
    error = judge("grade", "class", "--marks", "old.csv", exit=2).stderr
    assert "old.csv:2:24: this text is not UTF-8" in error and "state its 'encoding'" in error


@pytest.mark.parametrize("row, cause", [
    ("anne,sum,override,1,", "did you mean 'ann'"), ("Ann Lee,sum,override,1,", "did you mean 'ann'"),
    ("bob,sun,override,1,", "did you mean 'sum'"), ("bob,sum,Code stile,1,", "did you mean 'Code style'"),
    ("bob,sum,Code style,21,", "maximum of 20"), ("bob,,override,101,", "maximum of 100"),
    ("bob,sum,Code style,-1,", "negative"), ("ann,sum,Code style,15,", "the first is on line 2"),
    ("bob,sum,,5,", "need an item"), ("bob,sum,override,,Why", "needs points"), ("bob,sum,adjust,nan,", "not a number"),
    ("bob,sum,acept,,", "did you mean 'accept'"), ("bob,sum,accept,5,", "takes no points"),
    ("bob,sum,excused,,", "whole assignment"), ("bob,sum,Code style/names,,", "unknown rubric entry"),
    (",sum,Code style/names,-21,Why", "maximum of 20"), (",sum,override/names,1,Why", "under a manual test"),
    ("bob,sum,Code style,7,5", "write 7.5"), ("bob,,,,Good, but slow", "double quotes"), (",,,,Good", "no student")])
def test_a_wrong_row_is_refused_with_its_line_and_nothing_is_written(judge, row, cause):
    judge.write({"m.csv": HEADER + "ann,sum,Code style,15,\n" + row + "\n"})
    error = judge("grade", "class", "--roster", "roster.csv", "--marks", "m.csv", "--out", "out", exit=2).stderr
    assert error.startswith("m.csv:3:") and cause in error
    assert not (judge.folder / "out").exists()


def test_what_the_report_saves_keeps_its_comments(judge):
    work = by_id(grade(judge))["ann"]["results"][0]["work"]
    saved = f"student,problem,item,points,comment,work\nann,sum,Code style,7,5,{work}\nann,sum,,,''=x,{work}\n"
    assert [mark["comment"] for mark in by_id(grade(judge, marks=saved))["ann"]["marks"]] == ["5", "'=x"]


def test_marks_reach_a_gradebook(judge):
    judge.write({"class.zip": zipped({"ann_11_901_sum.c": RIGHT, "bob_12_902_sum.c": RIGHT}),
                 "m.csv": HEADER + "11,sum,Code style,15,\n"})
    table = rows(judge("grade", "class.zip", "--marks", "m.csv", "--format", "canvas", exit=0).stdout)
    assert {row["ID"]: row["sum"] for row in table if row["ID"] and row["sum"]} == {"11": "95"}


def test_two_markers_files_add_up_and_only_an_empty_file_drops_them(judge):
    judge.write({"a.csv": ALL_MARKED, "b.csv": HEADER + "dee,,override,9,\nann,sum,Code style,15,Tidy\n"})
    both = "--marks", "a.csv", "--marks", "b.csv"
    result = grade(judge, *both)
    assert scores(result) == {"ann": 95, "bob": 48, "007": 5, "dee": 9}
    assert [mark["comment"] for mark in by_id(result)["ann"]["marks"]] == ["Good names", "Tidy"]
    assert scores(grade(judge)) == scores(result), "a regrade that forgets --marks loses nothing"
    assert scores(grade(judge, marks=""))["ann"] is None
    assert scores(grade(judge, *both)) == scores(result)


def test_a_waived_penalty_is_not_shown_and_the_tests_alone_have_none(judge):
    bob = by_id(grade(judge, marks=ALL_MARKED + "bob,,override,90,\n"))["bob"]
    assert (bob["score"], bob["penalty"], bob["automatic_raw_score"]) == (90, 0, 40)
    assert "Late penalty" not in page(judge, "bob") and "with no late penalty" in page(judge, "bob")
    assert "tests alone gave 40." in page(judge, "bob")


def test_an_override_survives_a_regrade_and_is_flagged_once_the_work_changes(judge):
    marks = HEADER + "bob,sum,override,90,Appeal\n"
    grade(judge, marks=marks)
    judge.write({"problems/sum/problem.yaml": PROBLEM.replace('"1 2", out: "3"', '"1 3", out: "4"')})
    bob = by_id(grade(judge))["bob"]
    assert (bob["score"], notes(bob)) == (72, "")
    judge.write({"class/bob/sum.c": WRONG})
    for _ in range(2):
        bob = by_id(grade(judge))["bob"]
        assert bob["score"] == 72 and bob["marks"][0]["stale"] and note_kinds(bob) == ["stale-mark"]
    assert "has changed" in notes(bob) and "has changed" not in page(judge, "bob")
    confirmed = marks.replace("comment", "comment,work").replace("Appeal", "Appeal," + bob["results"][0]["work"])
    assert notes(by_id(grade(judge, marks=confirmed))["bob"]) == ""


@pytest.mark.parametrize("given_to", ["shards", "merge"])
def test_marks_and_attachments_survive_shards(judge, given_to):
    judge.write({"m.csv": ALL_MARKED + "bob,sum,adjust,-10,\n", "class/ann/essay.pdf": b"%PDF\xff"})
    whole = grade(judge, "--marks", "m.csv")
    marks = {"shards": [], "merge": [], given_to: ["--marks", "m.csv"]}
    for index in 1, 2:
        grade(judge, "--shard", f"{index}/2", *marks["shards"], out=f"s{index}")
    shutil.rmtree(judge.folder / "problems")
    merged = judge.json("merge", "s1", "s2", "--out", "merged", *marks["merge"], exit=0)
    assert scores(merged) == scores(whole) == {"ann": 95, "bob": 40, "007": 5, "dee": 0}
    assert (judge.folder / "merged/grades.csv").read_text() == (judge.folder / "out/grades.csv").read_text()
    assert (judge.folder / "merged/attachments/ann/essay.pdf").read_bytes() == b"%PDF\xff"


def test_documents_are_put_beside_the_report(judge):
    judge.write({"class/ann/README.md": "# Notes", "class/ann/a.html": "<script>1</script>",
                 "class/dee/essay.pdf": "%PDF"})
    result = grade(judge, marks=ALL_MARKED)
    assert files_below(judge.folder / "out/attachments") == {
        "ann/README.md.txt": b"# Notes", "ann/a.html.txt": b"<script>1</script>", "dee/essay.pdf": b"%PDF"}
    assert scores(result)["dee"] is None, "an essay without a program still waits for its mark"
    judge.write({"class/ann/README.md": "# Other notes"})
    (judge.folder / "class/ann/a.html").unlink()
    assert by_id(grade(judge))["ann"]["marks"][0]["stale"]
    assert not (judge.folder / "out/attachments/ann/a.html.txt").exists()


def test_an_essay_alone_meets_a_problem_that_only_people_mark(judge):
    judge.write({"problems/sum/problem.yaml": "tests: [{manual: Essay}]",
                 "class/dee/work.zip": zipped({"a/b.pdf": "x"})})
    dee = by_id(grade(judge, marks=HEADER + "dee,sum,Essay,70,\n"))["dee"]
    assert (dee["score"], dee["results"][0]["verdict"], notes(dee)) == (70, "AC", "")
    assert (judge.folder / "out" / dee["attachments"][0]["path"]).read_text() == "x"


def test_the_page_states_the_late_rule_and_the_students_own_deadline(judge):
    with open(judge.folder / "problems/course.yaml", "a") as course:
        course.write("extensions: {bob: 1d}\n")
    grade(judge, marks=ALL_MARKED)
    assert "Your deadline: 2020-03-02 12:00" in page(judge, "bob")
    rule = "loses 10% of the score for each period of 1 day that has begun (here 1), and at most 50%"
    assert rule in page(judge, "bob")
    assert "Your deadline: 2020-03-01 12:00" in page(judge, "ann") and "loses" not in page(judge, "ann")


def test_only_release_shows_hidden_tests_to_students(judge):
    hidden = '- {in: "31337 1", out: "31338", hidden: true}\n- {in: "41337 1", out: "41338", hidden: true}\n'
    judge.write({"problems/sum/problem.yaml": SUM["problems/sum/problem.yaml"] + hidden})
    grade(judge, "--reveal")
    assert "31337" not in page(judge, "bob")
    grade(judge, "--release")
    assert all(number in page(judge, "bob") for number in ["31337", "31338", "41338"])
    grade(judge)
    assert "31337" not in page(judge, "bob")
    judge.write({"problems/course.yaml": "time_zone: UTC\ndeadline: 2020-03-01\nextensions: {bob: 2200-01-01}\n"})
    assert "deadline of 1 student has not passed" in judge("grade", "class", "--release", exit=0).stderr


def test_run_verify_and_kits_leave_a_manual_test_to_a_person(judge):
    assert "80/80 points, and a person gives up to 20 more" in judge("run", "class/ann/sum.c", exit=0).stdout
    cases = xml.fromstring(judge("run", "class/ann/sum.c", "--format", "junit", exit=0).stdout).findall(".//*[skipped]")
    assert [case.get("name") for case in cases] == ["Code style"]
    report = json.loads(judge("run", "class/bob/sum.c", "--format", "gradescope").stdout)
    assert [(test["score"], test["max_score"]) for test in report["tests"]] == [(40, 80)]
    judge("verify", exit=0)
    judge("pack", "--out", "kit", exit=0)
    result = judge.json("run", "../class/ann/sum.c", cwd=judge.folder / "kit", exit=0)
    assert (result["score"], result["max_score"], result["manual_points"]) == (80, 100, 20)


def test_a_manual_test_in_a_group_takes_its_share_of_the_groups_points(judge):
    problem = "tests:\n- {group: g, points: 100, tests: [{in: 1 2, out: 3}, {manual: Style}]}\n"
    judge.write({"problems/sum/problem.yaml": problem})
    groups = by_id(grade(judge, marks=HEADER + "ann,sum,g/Style,30,\n"))["ann"]["results"][0]["groups"]
    assert [(line["name"], line["score"], line["max_score"]) for line in groups] == [("g", 50, 50), ("g/Style", 30, 50)]
    judge.write({"problems/sum/problem.yaml": problem.replace("points: 100", "score: all")})
    assert "'score: all'" in judge("verify", exit=2).stderr
