"""The results, shards, marks, gradebook logs and kit that 093123d wrote, for each kind of test, open whole."""

import base64
import copy
import html
import json
import shutil

import pytest

from classroom import by_id, files_below, rows, scores, without
from comparison import assert_same_table, losses, stored
from harness import ROOT, Judge, need
from lms_files import canvas_export, canvas_marks, entries_of, moodle_marks
from recording import HW1, HW2

RELEASE = ROOT / "tests" / "data" / "released" / "093123d"
WROTE = RELEASE / "wrote"
OLD = stored(WROTE / "hw1")
STUDENT_B = "moodle/Student B_12_assignsubmission_file"
# A kit has no hidden or manual test, so it gives only the points of the visible ones.
KIT_SCORES = {
    "11": {"sum": 50, "double": 100, "area": 100, "stats": 80, "shout": 100, "hello": 100, "negate": 0},
    "12": {"sum": 15, "double": 0, "area": 0, "stats": 20, "shout": 0, "hello": 0, "negate": 0},
}

# The tests share builds and runs, which several processes would each make anew.
pytestmark = pytest.mark.xdist_group("released")


@pytest.fixture
def judge(tmp_path, shared_cache):
    """Runs in a copy of the course, which also holds all that the release wrote."""
    need("gcc", "make", "python3", "valgrind")
    for folder in (RELEASE / "course", WROTE):
        shutil.copytree(folder, tmp_path / "course", dirs_exist_ok=True)
    made = Judge(tmp_path / "course", shared_cache)
    del made.env["JUDGE_MOST_EDITS"]
    return made


def merged(judge):
    shutil.rmtree(judge.folder / "problems")
    return judge.json("merge", "shard-2", "shard-1/results.json", "--out", "out", "--sources", exit=0)


def with_unmatched_work_held(old):
    """That release gave Student D five zeros, though mystery.py may be the work, and a flag on full marks."""
    expected = copy.deepcopy(old)
    student = by_id(expected)["14"]
    chosen, empty, unmatched, draft = student["notes"]
    del student["automatic_score"]
    student["notes"] = [{**without(note, "tells_student"), "flag": False} for note in (chosen, empty)]
    for result in student["results"][1:6]:
        result.update(score=None, held=True, automatic_score=0)
        student["notes"].append({**unmatched, "problem": result["problem"]})
    student["notes"].append(draft)
    return expected


def with_questions_in_words(old):
    """That release previewed a dialogue and a call by the stored form of its answer, and called a pattern a match."""
    expected = json.loads(json.dumps(old).replace("a match of", "a text that fits the regular expression"))
    for problem in expected["problems"][2:4]:
        for preview in problem["previews"]:
            preview["expected"].update(text="", whole_size=0)
    return expected


def without_unproved_edit(old):
    """That release named a line because an edit of it passed one dialogue, which a lucky edit would too."""
    expected = copy.deepcopy(old)
    area = by_id(expected)["12"]["results"][2]
    assert [finding["file"] for finding in area["findings"]] == ["area.py"]
    area["findings"] = []
    return expected


@pytest.mark.parametrize("marks_file", ["kept", "removed"])
def test_a_regrade_keeps_scores_marks_notes_flags_and_findings(judge, marks_file):
    out = judge.folder / "hw1"
    if marks_file == "removed":
        (out / "marks.csv").unlink()
    new = judge.json(*HW1, "--out", out, exit=0)
    expected = without_unproved_edit(with_questions_in_words(with_unmatched_work_held(OLD)))
    assert losses(expected, new) == [] and new == stored(out)
    for old_student, student in zip(expected["students"], new["students"]):
        assert sorted(note["flag"] for note in student["notes"]) == sorted(
            note["flag"] for note in old_student["notes"])
    for name in ("grades.csv", "to-mark.csv"):
        table = (WROTE / "hw1" / name).read_text().replace(",CE" + ",0,MISSING" * 5, ",CE" + ",,MISSING" * 5)
        assert_same_table(table.replace(",100,[negate]", ",,[negate]"), (out / name).read_text())
    assert files_below(out / "attachments") == files_below(WROTE / "hw1/attachments")
    if marks_file == "kept":
        assert (out / "marks.csv").read_bytes() == (WROTE / "hw1/marks.csv").read_bytes()


def test_a_mark_without_work_is_for_the_work_in_the_old_results(judge):
    judge.write({f"{STUDENT_B}/stats.py": (judge.folder / "problems/stats/stats.py").read_text()})
    new = judge.json(*HW1, "--out", "hw1", exit=0)
    old_override, override = (by_id(result)["12"]["marks"][1] for result in (OLD, new))
    assert "stale" not in old_override and override == {**old_override, "stale": True}
    assert scores(new) == scores(OLD)


def test_a_regrade_says_what_moved_since_the_old_results(judge):
    judge.write({f"{STUDENT_B}/negate.py": "print(-int(input()))\n"})
    change, = judge.json(*HW1, "--out", "hw1", exit=0)["changes"]
    assert (change["student"], change["before"], change["after"]) == ("12", 94.5, 184.5)
    assert "negate went from 0 to 100: the submission changed" in change["reasons"]


def test_old_shards_merge_with_every_field_word_and_file(judge):
    new = merged(judge)
    assert not losses(OLD, new)
    for shard in (stored(WROTE / f"shard-{index}") for index in (1, 2)):
        for student in shard["students"]:
            # A merge compares each mark with the work, so marks and notes are those of the whole class's results.
            whole = by_id(OLD)[student["id"]]
            expected = {**without(student, "base64"), **{key: whole[key] for key in ("marks", "notes") if key in whole}}
            assert not losses(expected, by_id(new)[student["id"]], exact=True)
            for result in student["results"]:
                folder = judge.folder / "out/sources" / result["problem"] / student["feedback_file"]
                for file in result["files"]:
                    assert (folder / file["name"]).read_bytes() == base64.b64decode(file["base64"])
    assert files_below(judge.folder / "out/attachments") == files_below(WROTE / "hw1/attachments")
    assert_same_table(*((folder / "grades.csv").read_text() for folder in (WROTE / "hw1", judge.folder / "out")),
                      exact=True)


def test_feedback_from_old_shards_shows_their_findings_notes_and_comments(judge):
    merged(judge)
    assert len(entries_of((judge.folder / "out/feedback.zip").read_bytes())) == 4
    for student in OLD["students"]:
        page = html.unescape((judge.folder / f"out/feedback/{student['feedback_file']}.html").read_text())
        for note in student["notes"]:
            assert (note["text"] in page) == (not note["flag"] or note.get("tells_student", False))
        findings = [finding["text"] for result in student["results"] for finding in result["findings"]]
        for text in findings + [mark["comment"] for mark in student.get("marks", [])]:
            assert all(line in page for line in text.splitlines())


def test_old_results_add_up_to_the_same_term(judge):
    old = json.loads((WROTE / "term.json").read_text())
    assert not losses(old, judge.json("term", "hw1", "hw2/results.json", exit=0), exact=True)


@pytest.mark.parametrize("log, mark", [("kept", "18.45"), ("removed", "9.45")])
def test_the_old_log_tells_the_judges_marks_and_comments_in_moodle(judge, log, mark):
    if log == "removed":
        (judge.folder / "hw1/gradebook.log").unlink()
    uploaded = (WROTE / "moodle.csv").read_text()
    judge.write({"worksheet.csv": uploaded.replace(",79.6,", ",70,"),
                 f"{STUDENT_B}/negate.py": "print(-int(input()))\n"})
    done = judge(*HW1, "--out", "hw1", "--format", "moodle", exit=0)
    assert moodle_marks(done) == {11: "70", 12: mark, 13: "11.5", 14: "", 15: "0"}
    is_old_comment = moodle_marks(done, "Feedback comments")[12] == rows(uploaded)[1]["Feedback comments"]
    assert is_old_comment == (log == "removed")


@pytest.mark.parametrize("log, changed", [("kept", {12: "10"}), ("removed", {})])
def test_the_old_log_tells_the_judges_marks_in_canvas(judge, log, changed):
    if log == "removed":
        (judge.folder / "hw2/gradebook.log").unlink()
    right = "print(-int(input()))\n"
    judge.write({"export.csv": canvas_export({11: "10.00", 12: "0.00", 13: "4.00"}, columns=["hw2 (991)"]),
                 "canvas/studentb_12_902_negate.py": right, "canvas/studentc_13_903_negate.py": right})
    marks = canvas_marks(judge(*HW2, "--out", "hw2", "--format", "canvas", exit=0), "hw2 (991)")
    assert {id: mark for id, mark in marks.items() if id != 11} == changed


@pytest.mark.parametrize("student", KIT_SCORES)
def test_the_old_kit_gives_the_verdicts_of_the_visible_tests(judge, student):
    folder, = judge.folder.glob(f"moodle/*_{student}_*")
    for old in by_id(OLD)[student]["results"]:
        work, = folder.glob(f"{old['problem']}*")
        new = judge.json("run", work, "--no-diagnosis", cwd=judge.folder / "kit")
        assert [(test["name"], test["verdict"]) for test in new["tests"] if not test.get("manual")] == [
            (test["name"], test["verdict"]) for test in old["tests"] if not test["hidden"] and not test.get("manual")]
        assert new["score"] == KIT_SCORES[student][old["problem"]]


def test_packing_over_the_old_kit_leaves_none_of_its_files_behind(judge):
    shutil.rmtree(judge.folder / "problems/double")
    judge.write({"problems/course.yaml": "time_factor: 2\n"})
    for out in ("kit", "new"):
        judge("pack", "--out", out, exit=0)
    assert files_below(judge.folder / "kit") == files_below(judge.folder / "new")
