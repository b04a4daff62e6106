"""Whose a hand-in is, and how late: nobody is dropped, merged or penalised on a silent guess."""

import struct
import zipfile

import pytest

from classroom import HALF, RIGHT, SUM, WRONG, by_id, grade_zip, ignored, note_kinds, scores, zipped
from lms_files import LATE_POLICY


@pytest.fixture(autouse=True)
def course(judge):
    judge.write(SUM)


def with_roster(judge, files, roster, *arguments):
    judge.write({"roster.csv": roster})
    return grade_zip(judge, files, "--roster", "roster.csv", *arguments)


@pytest.mark.parametrize("word", ["尝试", "Versuch", "tentative de remise"])
def test_blackboard_in_any_language(judge, word):
    judge.write(LATE_POLICY)
    result = grade_zip(judge, {
        f"Lab 3_u01_{word}_2026-03-01-10-00-00_sum.c": WRONG,
        f"Lab 3_u01_{word}_2026-03-01-20-00-00_sum.c": RIGHT,
        f"Lab 3_u01_{word}_2026-03-01-20-00-00.txt": "名称：学生甲（u01）\n",
        f"Lab 3_u02_{word}_2026-03-04-09-00-00_my_sum_2026-01-01-00-00-00_a.c": RIGHT,
    })
    assert (result["layout"], scores(result)) == ("blackboard", {"u01": 100, "u02": 25})
    assert by_id(result)["u01"]["name"] == "学生甲"


@pytest.mark.parametrize("joint", ["/", " - "])
def test_brightspace_is_matched_to_its_export_by_name(judge, joint):
    judge.write(LATE_POLICY)
    result = with_roster(judge, {
        "index.html": "<html>",
        f"10001-500001 - Ann Alder - Mar 1, 2026 900 AM{joint}sum.c": WRONG,
        f"10001-500001 - Ann Alder - Mar 1, 2026 1022 PM{joint}sum.c": RIGHT,
        f"10002-500001 - u02 Bob Birch - Mar 4, 2026 1205 AM{joint}a - b.c": RIGHT,
        f"10003-500001 - Cy Twin - Mar 1, 2026 900 AM{joint}sum.c": HALF,
    }, "OrgDefinedId,Username,Last Name,First Name\n#10002,#u01,Alder,Ann\n#2,#u02,Birch,Bob\n"
       "#3,#u03,Twin,Cy\n#4,#u04,Twin,Cy\n")
    students = by_id(result)
    assert result["layout"] == "brightspace"
    assert scores(result) == {"10001": 100, "10002": 25, "10003": 50, "3": None, "4": None}
    assert [students[id].get("roster_id") for id in ("10001", "10002", "10003")] == ["10002", "2", None]
    assert "not-in-roster" in note_kinds(students["10003"]) and not note_kinds(students["10001"])


def test_brightspace_attempts_whose_dates_cannot_be_read_are_flagged(judge):
    result = grade_zip(judge, {f"1-5 - A B - {day} févr. 2026 1400/sum.c": HALF for day in (9, 10)})
    assert scores(result) == {"1": None} and "attempts-unordered" in note_kinds(by_id(result)["1"])


def test_chaoxing(judge):
    files = {"2026001-张三.zip": zipped({"sum.c": RIGHT}), "B2026002-买买提-艾力.zip": zipped({"sum.c": HALF}),
             "2026004-Ann Lee.zip": zipped({"sum.c": RIGHT})}
    result = with_roster(judge, files, "学号,姓名\n2026001,张三\nB2026002,买买提-艾力\n2026003,王五\n2026004,Ann Lee\n")
    assert result["layout"] == "chaoxing"
    assert scores(result) == {"2026001": 100, "B2026002": 50, "2026003": 0, "2026004": 100}
    one_year = {f"2026-{name}.zip": zipped({"sum.c": RIGHT}) for name in ("张三", "李四")}
    assert sorted(scores(grade_zip(judge, one_year))) == ["2026-张三", "2026-李四"]


def test_a_stated_layout_is_used_or_refused(judge):
    files = {"cs101_1_20231234_ann.c": RIGHT, "cs101_1_20231235_bob.c": HALF}
    assert "doubtful-layout" in note_kinds(by_id(grade_zip(judge, files))["1"])
    assert "doubtful-layout" not in note_kinds(by_id(grade_zip(judge, files, "--layout", "canvas"))["1"])
    assert list(scores(grade_zip(judge, files, "--layout", "folders")).values()) == [100, 50]
    assert "not named as in --layout moodle" in judge("grade", "class.zip", "--layout", "moodle", exit=2).stderr
    assert "did you mean 'canvas'" in judge("grade", "class.zip", "--layout", "canvs", exit=2).stderr
    assert scores(grade_zip(judge, {"7-Ann.zip": zipped({"sum.c": RIGHT})}, "--layout", "chaoxing")) == {"7": 100}
    result = grade_zip(judge, {"hw-a/sum.c": RIGHT, "hw-b/sum.c": HALF}, "--layout", "git")
    assert [student["name"] for student in result["students"]] == ["a", "b"]


def test_a_canvas_name_with_two_readings_is_flagged_and_gets_no_feedback(judge):
    [student] = grade_zip(judge, {"lee_4211_4212_4213_sum.c": RIGHT})["students"]
    assert "ambiguous-id" in note_kinds(student) and "feedback_entry" not in student


@pytest.mark.parametrize("clones", [["hw1-ann", "hw1-john-smith"], ["lab-john-smith"], ["john-smith", "ann"]])
def test_a_part_of_a_username_matches_nobody(judge, clones):
    files = {f"{clone}/{name}": RIGHT for clone in clones for name in ("sum.c", ".git/HEAD")}
    result = with_roster(judge, files, "github,name\nann,Ann Lee\nsmith,Sarah Smith\n")
    assert by_id(result)["smith"]["score"] == 0
    assert all(bool(note_kinds(by_id(result)[clone])) == ("smith" in clone) for clone in clones)


def test_loose_text_files_are_graded_or_flagged(judge):
    result = grade_zip(judge, {"ann.c": RIGHT, "bob.c.txt": RIGHT, "cy.txt": RIGHT, "README.txt": "x"})
    assert scores(result) == {"ann": 100, "bob": 100}
    assert {entry["path"]: entry["flag"] for entry in result["ignored"]} == {"cy.txt": True, "README.txt": False}


def test_a_student_called_test_does_not_hide_the_class(judge):
    files = {"hw1/ann/sum.c": RIGHT, "hw1/bob/sum.c": HALF, "hw1/test/sum.c": RIGHT}
    assert scores(grade_zip(judge, files)) == {"ann": 100, "bob": 50, "test": 100}


def test_sections_that_are_taken_for_students_are_flagged(judge):
    result = grade_zip(judge, {f"{section}/{name}/sum.c": RIGHT for section in "AB" for name in "xyz"})
    for student in result["students"]:
        assert [note["values"] for note in student["notes"] if note["kind"] == "class-inside-hand-in"] == [
            {"count": "3"}]


def test_deflate64_is_not_called_damage(judge):
    archive = bytearray(zipped({"a/sum.c": RIGHT}, zipfile.ZIP_STORED))
    struct.pack_into("<H", archive, 8, 9)
    struct.pack_into("<H", archive, archive.rindex(b"PK\1\2") + 10, 9)
    judge.write({"big.zip": bytes(archive)})
    error = judge("grade", "big.zip", exit=2).stderr
    assert "Deflate64" in error and "unzip it" in error and "damaged" not in error
    result = grade_zip(judge, {"a.zip": bytes(archive), "b/sum.c": RIGHT})
    assert scores(result)["b"] == 100 and "Deflate64" in ignored(result)["a.zip/a/sum.c"]


def test_the_roster_overrules_a_late_mark(judge):
    judge.write(LATE_POLICY)
    files = {f"s_LATE_{id}_9{id}_sum.c": RIGHT for id in (4211, 4212, 4213)}
    result = with_roster(judge, files, "id,late,submitted\n4211,no,\n4212,,\n4213,no,2026-03-02 10:00\n")
    assert scores(result) == {"4211": 100, "4212": 75, "4213": 75}
    assert "late-against-roster" in note_kinds(by_id(result)["4213"])


def test_a_date_alone_costs_the_least_that_it_can(judge):
    judge.write({"problems/course.yaml": "time_zone: UTC\ndeadline: 2026-03-01 12:00\nlate: {penalty: 10%, per: 1d}\n"})
    result = with_roster(judge, {f"{id}.c": RIGHT for id in "abcde"},
                         "id,submitted,status\na,2026-03-02,\nb,2026-03-01,\nc,,Not late\n"
                         "d,2026-02-28,\ne,,2 days late\n")
    assert scores(result) == {"a": 90, "b": 100, "c": 100, "d": 100, "e": 90}
    assert [id for id, student in by_id(result).items() if note_kinds(student)] == ["a", "b"]


def test_a_short_year_is_refused_or_flagged(judge):
    judge.write(LATE_POLICY)
    result = with_roster(judge, {"a.c": RIGHT, "b.c": RIGHT}, "id,submitted\na,26-03-25 10:00\nb,28-02-26 10:00\n")
    assert "far-from-deadline" in note_kinds(by_id(result)["a"]) and not note_kinds(by_id(result)["b"])
    judge.write({"roster.csv": "id,submitted\na,26-03-05 10:00\n"})
    error = judge("grade", "class.zip", "--roster", "roster.csv", exit=2).stderr
    assert "'26-03-05 10:00' is not a clear date" in error


def test_an_id_in_two_columns_stands_for_one_student(judge):
    judge.write({"problems/course.yaml": LATE_POLICY["problems/course.yaml"] + "extensions: {4211: 2d}\n"})
    files = {"ann_4211_9001_sum.c": RIGHT, "bob_4212_9002_sum.c": RIGHT, "gone_4300_9003_sum.c": RIGHT}
    result = with_roster(judge, files, "id,sis user id,name,submitted\n4211,77,Ann,2026-03-02 12:00\n"
                                       "4212,4211,Bob,2026-03-02 12:00\n4213,4300,Cy,\n")
    assert scores(result) == {"4211": 100, "4212": 75, "4213": 0, "4300": 100}
    assert "extension-id-shared" in note_kinds(by_id(result)["4212"]) and by_id(result)["4300"]["name"] == "gone"
