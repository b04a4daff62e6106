"""The policy, the roster, and what goes back to the LMS and to the students."""

import re

import pytest

from classroom import HALF, PRODUCT, RIGHT, SUM, by_id, files_below, grade_zip, note_kinds, rows, scores, zipped

CANVAS = {"studenta_11_901_sum.c": RIGHT, "studentb_LATE_12_902_sum.c": HALF}
MOODLE = {"Student A_11_assignsubmission_file/sum.c": RIGHT, "Student B_12_assignsubmission_file/sum.c": HALF}
BROKEN_CHECKER = {
    "problems/product/problem.yaml": 'compare: {checker: check.c}\ntests:\n- {in: "2 3", out: "6"}\n',
    "problems/product/check.c": "int main(void) { return 3; }\n",
}


@pytest.fixture(autouse=True)
def course(judge):
    judge.write(SUM)


def test_the_table_in_a_terminal(judge):
    judge.write({**PRODUCT, "class/a/sum.c": RIGHT, "class/a/product.c": HALF,
                 "class/b/sum.c": HALF, "class/b/x.c": RIGHT})
    assert judge("grade", "class", exit=0).stdout == """\
Student  product  sum      Score
a        AC  100  AC  100    200
b        held     WA   50      ?

2 students: mean 200, median 200, out of 200

Ignored
  - b/x.c: its name matches no problem

Held for you to decide, so these scores are blank
  - b, product: x.c was not graded: its name matches no problem. If a file is
    meant for this problem, say so, as in --assign 'b/x.c=product'. If none is,
    --ignore it, or accept the score in marks.csv.
"""


def test_weights_a_flat_penalty_and_a_roster_reach_the_canvas_gradebook(judge):
    judge.write({
        "problems/course.yaml": "weights: {sum: 20}\nlate: {flat: 10%}\n",
        "roster.csv": 'Class list\r\n\r\nStudent;ID;Section\r\n'
                      '"A, Élève";11;S1\r\nB;12;S1\r\nC;13;S2\r\n'.encode("utf-16"),
    })
    late = by_id(grade_zip(judge, CANVAS))["12"]
    assert [late[key] for key in ("raw_score", "penalty", "score", "max_score")] == [1000, 100, 900, 2000]
    done = judge("grade", "class.zip", "--roster", "roster.csv", "--format", "canvas", "--assignment", "Lab 1", exit=0)
    assert done.stdout.splitlines() == [
        "Student,ID,Section,Lab 1", "Points Possible,,,2000", '"A, Élève",11,S1,2000', "B,12,S1,900"]
    assert "not in the download (--replace absent gives them 0): C (13)" in done.stderr


def test_the_moodle_worksheet_is_filled_in_and_gives_times(judge):
    head = ('Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,'
            'Last modified (submission),Last modified (grade),Feedback comments\n')
    row = 'Participant {},{},"x, ""y""",{},10.00,Yes,{},-,{}\n'.format
    early, late = '"Sunday, 1 March 2026, 11:59 AM"', '"Sunday, 1 March 2026, 12:01 PM"'
    judge.write({
        "class.zip": zipped(MOODLE),
        "problems/course.yaml": "time_zone: UTC\ndeadline: 2026-03-01 12:00\nlate: {penalty: 20%}\n",
        "sheet.csv": "".join(["\ufeff", head, row(12, "B", "", late, ""), row(11, "A", "1", early, "old"),
                              row(13, "C", "", "-", "")]),
    })
    done = judge("grade", "class.zip", "--format", "moodle", "--worksheet", "sheet.csv", "--replace", "all", exit=0)
    filled, blank = rows(done.stdout), rows((judge.folder / "sheet.csv").read_text("utf-8-sig"))
    assert [student.pop("Grade") for student in filled] == ["4", "10", "0"]
    assert filled[0]["Feedback comments"] == "sum: wrong answer, 50 of 100. Late penalty: 10."
    for after, before in zip(filled, blank, strict=True):
        assert all(after[key] == before[key] for key in after if key != "Feedback comments")
    assert "scaled to the worksheet's maximum of 10" in done.stderr


@pytest.mark.parametrize("grade", ["Bewertung", "Arvosana"])
def test_a_localised_worksheet(judge, grade):
    sheet = f"ID;Name;Status;{grade};Max;Änderbar;Zuletzt;Bewertet;Kommentar\n" + "".join(
        f"Teilnehmer/in{number};X;ok;;25,00;Ja;-;-;\n" for number in (11, 12))
    judge.write({"class.zip": zipped(MOODLE), "sheet.csv": sheet.encode("cp1252"),
                 "problems/course.yaml": "encoding: windows-1252\n"})
    done = judge("grade", "class.zip", "--format", "moodle", "--worksheet", "sheet.csv", exit=0)
    filled = rows(done.stdout, delimiter=";")
    assert [student[grade] for student in filled] == ["25", "12,5"]
    assert filled[0]["Kommentar"].startswith("sum: accepted")


def test_a_judge_error_is_loud_and_sets_no_mark_in_any_gradebook(judge):
    judge.write({**BROKEN_CHECKER, "sheet.csv": "Grade,Identifier\n7,Participant 11\n,Participant 12\n"})
    result = grade_zip(judge, {**CANVAS, "studenta_11_903_product.c": HALF}, "--out", "out", exit=3)
    assert scores(result) == {"11": None, "12": 50}
    assert "NOT GRADED" in rows((judge.folder / "out/grades.csv").read_text())[0]["flags"]
    assert "NOT GRADED" in judge("grade", "class.zip", exit=3).stdout
    for format, column, cells in [("csv", "score", ["", "50"]), ("canvas", "ID", ["", "12"]),
                                  ("moodle", "Grade", ["7", "50"])]:
        done = judge("grade", "class.zip", "--format", format, "--worksheet", "sheet.csv", exit=3)
        assert [row[column] for row in rows(done.stdout)] == cells
        assert "NOT GRADED: 11" in done.stderr


def test_a_moved_deadline_works_out_the_penalty_anew_across_a_clock_change(judge):
    judge.write({"class/a/sum.c": RIGHT, "class/b/sum.c": RIGHT,
                 "roster.csv": "id,submitted\na,2026-11-02 04:30Z\nb,2026-11-02 04:30Z\n"})

    def grade_with(deadline):
        judge.write({"problems/course.yaml": f"""
            time_zone: America/New_York
            deadline: {deadline}
            late: {{penalty: 10%, per: 1d}}
            extensions: {{b: 1d, nobody: 1d}}
        """})
        return judge.json("grade", "class", "--roster", "roster.csv", "--out", "out", exit=0, env={"TZ": "Asia/Tokyo"})

    result = grade_with("2026-10-31 23:59")
    assert scores(result) == {"a": 90, "b": 100}
    assert by_id(result)["a"]["handed_in"] == "2026-11-01T23:30:00-05:00"
    assert by_id(result)["a"]["seconds_late"] == 24 * 3600 + 31 * 60
    reason = "the late penalty went from 10 to 0: the deadline moved"
    assert grade_with("2026-11-01 23:59")["changes"] == [
        {"student": "a", "before": 90, "after": 100, "reasons": [reason],
         "causes": [{"text": reason, "kind": "deadline-moved", "values": {"before": "10", "after": "0"}}]}]
    warnings = judge("grade", "class", exit=0).stderr
    assert "extension to 'nobody'" in warnings and "2 hand-ins without a time" in warnings


def test_names_and_output_stay_text(judge):
    shouting = '#include <stdio.h>\nint main(void) { puts("\\n::error::x\\n<b>y</b>\\033[2J"); }\n'
    result = grade_zip(judge, {"=SUM(A1)/sum.c": shouting, "a\x1b[2J/sum.c": RIGHT, "-b/sum.c": RIGHT})
    assert sorted(by_id(result)) == ["-b", "=SUM(A1)", "a\\x1b[2J"]
    judge.write({"roster.csv": "id,name\n-b,<b>x</b>\n"})
    assert "\x1b" not in judge("grade", "class.zip", "--roster", "roster.csv", "--out", "out", exit=0).stdout
    written = files_below(judge.folder / "out")
    assert {row["id"] for row in rows(written["grades.csv"].decode())} == {"'-b", "'=SUM(A1)", "a\\x1b[2J"}
    pages = [page for name, page in written.items() if name.endswith(".html")]
    markup = b"".join(re.sub(rb"<script.*?</script>", b"", page, flags=re.DOTALL) for page in pages)
    assert len(pages) == 4 and b"&lt;b&gt;x" in markup and not re.search(rb"<b>[xy]", markup)
    log = judge("grade", "class.zip", "--format", "github", exit=0).stdout
    assert not any(line.lstrip().startswith("::error::x") for line in log.splitlines())


def test_an_echoed_hidden_input_reaches_no_student(judge):
    judge.write({
        "problems/sum/problem.yaml": 'tests:\n- {group: g, hidden: true, tests: [{in: "31337331", out: "27182818"}]}\n',
        "class/echo/sum.c": '#include <stdio.h>\nint main(void) { char s[99]; scanf("%s", s); puts(s); perror(s); }\n',
        "class/neighbour/sum.c": RIGHT,
    })
    for format in ("text", "csv", "junit", "github", "markdown", "json"):
        done = judge("grade", "class", "--format", format, "--out", "out", "--diagnose", exit=0)
        assert "31337331" not in done.stdout + done.stderr
    assert "output_digest" in done.stdout
    assert not any(b"31337331" in content for content in files_below(judge.folder / "out").values())
    assert "31337331" in judge("grade", "class", "--format", "json", "--out", "out", "--reveal").stdout
    page = (judge.folder / "out/feedback/echo.html").read_text()
    assert not any(secret in page for secret in ("31337331", "27182818", "neighbour"))


def test_diagnose_locates_a_crash(judge):
    judge.write({"class/a/sum.c": "int main(void) {\n  int *volatile p = 0;\n  return *p;\n}\n"})
    findings = judge.json("grade", "class", "--diagnose", exit=0)["students"][0]["results"][0]["findings"]
    assert ("sum.c", 3) in [(finding.get("file"), finding.get("line")) for finding in findings]


def test_sources_and_feedback_follow_the_class(judge):
    grade_zip(judge, CANVAS, "--out", "out", "--sources")
    judge.write({"out/feedback/mine.html": "kept"})
    grade_zip(judge, {"studenta_11_901_a.c": RIGHT.encode("utf-16")}, "--out", "out", "--sources")
    assert files_below(judge.folder / "out/sources/sum") == {"11/a.c": RIGHT.encode()}
    assert sorted(files_below(judge.folder / "out/feedback")) == ["11.html", "mine.html"]


def test_grading_on_a_student_kit_is_warned_of(judge):
    problem = "problems/sum/problem.yaml"
    judge.write({problem: SUM[problem] + '- {group: g, hidden: true, tests: [{in: "3 3", out: "6"}]}\n',
                 "class/a/sum.c": RIGHT})
    judge("pack", "--out", "kit", exit=0)
    assert "lacks 1 hidden test" in judge("grade", "class", "--problems", "kit/problems", exit=0).stderr


def test_a_hand_in_that_is_not_on_the_roster_is_graded_and_flagged(judge):
    judge.write({"roster.csv": "id,name\n11,A\n"})
    stranger = by_id(grade_zip(judge, CANVAS, "--roster", "roster.csv"))["12"]
    assert stranger["score"] == 50 and "not-in-roster" in note_kinds(stranger)


@pytest.mark.parametrize("files, arguments, cause", [
    ({}, ["--format", "moodle"], "--worksheet"),
    ({"s.csv": "id,name\n1,a\n"}, ["--worksheet", "s.csv"], "s.csv:1:1: no row starts with an identifier"),
    ({}, ["--roster", "absent.csv"], "absent.csv"),
    ({"problems/course.yaml": "weights: {summ: 2}"}, [], "did you mean 'sum'"),
    ({"out": "a file"}, ["--out", "out"], "not a folder"),
    ({"out/sources/mine.c": "x"}, ["--out", "out", "--sources"], "not written by judge"),
    ({"out/results.json": '{"schema": 2}'}, ["--out", "out"], "use a newer judge"),
    ({}, ["--shard", "3/2"], "I from 1 to N"),
    ({}, ["--slurm"], "--out"),
])
def test_bad_input_is_refused_and_changes_nothing(judge, files, arguments, cause):
    judge.write({"class.zip": zipped(CANVAS), **files})
    before = files_below(judge.folder)
    assert cause in judge("grade", "class.zip", *arguments, exit=2).stderr
    assert files_below(judge.folder) == before
