"""Several marks files over several runs: edits, conflicts, the rubric, pinned comments and held scores."""

import json
import shutil
import subprocess

import pytest

from classroom import files_below, note_kinds, notes, rows
from harness import need, thorough
from marking import COURSE, RIGHT_PY, comments, regrade, sheet

BOTH = "--marks", "a.csv", "--marks", "b.csv"


@pytest.fixture(autouse=True)
def course(judge):
    judge.write(COURSE)


def scores(students):
    return [student["score"] for student in students.values()]


def feedback(judge, id):
    return (judge.folder / f"out/feedback/{id}.html").read_text()


@pytest.mark.parametrize("copy_arrives", ["before", "with", "after"])
def test_an_old_copy_brings_nothing_back_and_blocks_no_correction(judge, copy_arrives):
    old = "4201,sum,Style,15,", "4201,sum,,,This looks copied", "4202,sum,Style,20,", "4202,sum,adjust,-5,"
    copy = {"b.csv": sheet(*old, "4203,sum,Style,9,")}
    judge.write({"a.csv": sheet(*old), "b.csv": sheet()})
    regrade(judge, *BOTH)
    if copy_arrives == "before":
        judge.write(copy)
        regrade(judge, *BOTH)
    judge.write({"a.csv": sheet("4201,sum,Style,17,", "4202,sum,Style,20,")})
    if copy_arrives == "after":
        regrade(judge, *BOTH)
    judge.write(copy)
    for arguments in BOTH, BOTH[2:], ():
        students = regrade(judge, *arguments)
        assert (scores(students), comments(students["4201"])) == ([97, 100, 89], [])
    assert "copied" not in feedback(judge, 4201)
    judge.write({"a.csv": sheet(*old)})
    assert scores(regrade(judge, *BOTH)) == [95, 95, 89], "a marker may take back their own correction"


def test_a_conflict_holds_one_score_until_the_rows_agree_and_the_log_only_grows(judge):
    def give(file, marker, points):
        judge.write({file: sheet(f"4201,sum,Style,{points},,,,,{marker}", "4202,sum,Style,20,")})

    give("a.csv", "Ann", 10)
    give("b.csv", "Bob", 10)
    regrade(judge, *BOTH)
    log = (judge.folder / "out/marks.log").read_text()
    give("a.csv", "Ann", 12)
    regrade(judge, *BOTH)
    give("b.csv", "Bob", 14)
    for _ in range(2):
        students = regrade(judge, *BOTH)
        assert scores(students) == [None, 100, None] and students["4201"]["results"][0]["held"]
        assert note_kinds(students["4201"]) == ["marks-conflict"]
    assert "12 by Ann (a.csv:2), but 14 by Bob (b.csv:2)" in notes(students["4201"])
    assert "Ann" not in feedback(judge, 4201)
    assert [row["student"] for row in rows((judge.folder / "out/to-mark.csv").read_text())] == ["4203"]
    give("a.csv", "Ann", 14)
    assert scores(regrade(judge, *BOTH)) == [94, 100, None]
    grown = (judge.folder / "out/marks.log").read_text()
    assert grown.startswith(log)
    assert [(edit["marker"], edit["points"]) for edit in map(json.loads, grown.splitlines())
            if edit["student"] == "4201"] == [("Ann", 10), ("Bob", 10), ("Ann", 12), ("Bob", 14), ("Ann", 14)]

    judge.write({"out/marks.log": grown + "{\n"})
    assert "marks.log:8:" in judge("grade", "class", "--out", "out", exit=2).stderr


def test_a_rubric_entry_changes_once_for_everybody(judge):
    given = "4201,sum,Style/names,,", "4202,sum,Style,1,", "4202.0,,style/Names,,", "4203,sum,adjust/prompt,,"
    judge.write({"a.csv": sheet(",sum,Style/names,-2,Names say little.", ",sum,adjust/prompt,0,No prompt."),
                 "b.csv": sheet(*given)})
    students = regrade(judge, *BOTH)
    assert scores(students) == [98, 80, None] and comments(students["4203"]) == ["No prompt."]
    judge.write({"a.csv": sheet(",sum,Style/names,-3,<b>Short</b> names.", ",sum,adjust/prompt,0,No prompt.")})
    assert scores(regrade(judge, *BOTH)) == [97, 80, None]
    assert "Style: 17/20" in feedback(judge, 4201) and "Style: 1 to start from" in feedback(judge, 4202)
    assert "Style: -3" in feedback(judge, 4201) and "&lt;b&gt;Short&lt;/b&gt; names." in feedback(judge, 4202)

    for index in 1, 2:
        judge("grade", "class", *BOTH, "--shard", f"{index}/2", "--out", f"s{index}", exit=0)
    assert [one["score"] for one in judge.json("merge", "s1", "s2", exit=0)["students"]] == [97, 80, None]

    before = files_below(judge.folder / "out")
    judge.write({"b.csv": sheet(*given, "4203,sum,Style/nmaes,,")})
    error = judge("grade", "class", "--out", "out", *BOTH, exit=2).stderr
    assert error.startswith("b.csv:6:") and "did you mean 'Style/names'" in error
    assert files_below(judge.folder / "out") == before
    judge.write({"a.csv": sheet(",sum,adjust/prompt,0,No prompt."), "b.csv": sheet(*given)})
    students = regrade(judge, *BOTH)
    assert scores(students) == [None] * 3 and "b.csv:2 cannot count" in notes(students["4201"])


def test_a_comment_stands_beside_its_line_until_the_work_changes(judge):
    code = "    return a + b\n\nAgain.\n\nAgain."
    judge.write({"out/marks.csv": sheet([4201, "sum", "", "", code, "", "sum.py", 2], "4202,,,,Lost?,,sum.py,99",
                                        "4203,sum,,,Twice", "4203,sum,,,Twice", "4203,,,,Here,,,3.0")})
    students = regrade(judge)
    assert [comments(one) for one in students.values()] == [[code], ["Lost?"], ["Twice", "Twice", "Here"]]
    page = feedback(judge, 4201)
    assert page.index("total = a + b") < page.rindex(code) < page.index("# 4201")
    assert students["4203"]["marks"][2]["pinned"] and note_kinds(students["4203"]) == []
    assert "marks.csv:7 is for sum.py, line 99" in notes(students["4202"]) and "Lost?" in feedback(judge, 4202)

    judge.write({"class/4201/sum.py": "# New\n" + RIGHT_PY, "class/4203/sum.py": RIGHT_PY})
    students = regrade(judge)
    assert note_kinds(students["4201"]) == ["stale-mark"] and "2 marks and comments" in notes(students["4203"])
    page = feedback(judge, 4201)
    assert "sum.py, line 2 of an earlier hand-in" in page and page.rindex(code) < page.index("total = a + b")


def test_a_held_score_is_blank_everywhere_until_it_is_accepted_or_overridden(judge):
    judge.write({"problems/sum/problem.yaml": 'tests: [{in: "1 2", out: "3"}]', "problems/other/problem.yaml":
                 'tests: [{in: "1", out: "1"}]', **{f"class/{id}/work.py": "print(1)" for id in (4201, 4202, 4203)}})
    for id in 4201, 4202, 4203:
        judge.write({f"class/{id}/other.py": "print(1)"})
        (judge.folder / f"class/{id}/sum.py").unlink()
    judge.write({"out/marks.csv": "student,problem,item,points\n4201,sum,accept,\n4202,sum,override,70\n"})
    students = regrade(judge)
    assert scores(students) == [100, 170, None]
    assert [len(note_kinds(one)) for one in students.values()] == [0, 0, 1]
    assert [row["score"] for row in rows((judge.folder / "out/grades.csv").read_text())] == ["100", "170", ""]
    term = judge.json("term", "out", exit=0)["students"]
    assert [(one["score"], one["automatic_score"]) for one in term] == [(100, 100), (170, 100), (None, None)]
    judge.write({"class/4201/other.py": "print(1 )", "class/4201/notes.pdf": "%PDF"})
    assert scores(regrade(judge))[0] is None, "new work needs a new look"


def test_marks_outlast_a_student_a_problem_and_a_test_that_go(judge):
    judge.write({"out/marks.csv": sheet("4201,sum,Style,15,", "4202,sum,Style,5,", "4299,sum,Style,1,")})
    regrade(judge)
    shutil.move(judge.folder / "class/4202", judge.folder / "4202")
    result = judge.json("grade", "class", "--out", "out", exit=0)
    assert [(entry["path"], entry["kind"], entry["flag"]) for entry in result["ignored"]] == [
        ("marks.csv:3", "marked-student-left", False), ("marks.csv:4", "marked-student-unknown", True)]
    shutil.move(judge.folder / "4202", judge.folder / "class/4202")
    judge.write({"problems/sum/problem.yaml": COURSE["problems/sum/problem.yaml"].replace("20", "10")})
    students = regrade(judge)
    assert scores(students) == [None, 95, None] and "more than the maximum of 10" in notes(students["4201"])


@thorough
def test_a_file_that_libreoffice_saved_again_changes_no_mark(judge):
    need("soffice")
    judge.write({"class/007/sum.py": RIGHT_PY, "out/marks.csv": sheet(
        ",sum,Style/names,-2.5,Très court.", "007,sum,Style/names,,", "4201,sum,Style,7.5,'=1+1",
        [4202, "sum", "", "", '    if a:\n        print("a, b")\n\nsee?', "", "sum.py", 2, "Ann"], "4203,,excused,,")})
    before, log = regrade(judge), (judge.folder / "out/marks.log").read_text()
    office = ["soffice", f"-env:UserInstallation={(judge.folder / 'office').as_uri()}", "--headless"]
    for step in (["--infilter=CSV:44,34,76", "--convert-to", "ods", "out/marks.csv"],
                 ["--convert-to", "csv:Text - txt - csv (StarCalc):59,34,76", "--outdir", "out", "marks.ods"]):
        subprocess.run(office + step, cwd=judge.folder, check=True, capture_output=True)
    assert "\n7;" in (judge.folder / "out/marks.csv").read_text()
    assert [one["marks"] for one in regrade(judge).values()] == [one["marks"] for one in before.values()]
    assert (judge.folder / "out/marks.log").read_text() == log
