"""A gradebook sets the right student's mark, and harms no other."""

import pytest

from classroom import HALF, RIGHT, SUM, WRONG, by_id, files_below, note_kinds, rows, scores, zipped
from lms_files import LATE_POLICY, THREE_DAYS_LATE, canvas_export, canvas_marks, moodle_marks, table, worksheet

MOODLE = {"Student 11_11_assignsubmission_file/sum.c": RIGHT, "Student 12_12_assignsubmission_file/sum.c": HALF}
TEAMS = {"Red_12_assignsubmission_file/sum.c": RIGHT, "Blue_13_assignsubmission_file/sum.c": HALF}
MEMBERS = {11: {"Group": "Red"}, 12: {"Group": "Blue"}, 13: {"Group": "Blue"}, 14: {"Group": "Red"}}
CANVAS = {"s4101a_4101_880001_sum.c": RIGHT, "s4102a_4102_880002_sum.c": HALF}
BRIGHTSPACE = {"10001-500 - Ann Alder - Mar 1, 2026 900 AM/sum.c": RIGHT,
               "10002-500 - Bob Birch - Mar 1, 2026 901 AM/sum.c": HALF}
TO_MOODLE = ("grade", "class.zip", "--format", "moodle", "--worksheet", "lms.csv")
TO_CANVAS = ("grade", "class.zip", "--format", "canvas", "--roster", "lms.csv", "--assignment", "Lab 3")
TO_BRIGHTSPACE = ("grade", "class.zip", "--format", "brightspace", "--roster", "lms.csv", "--assignment", "Lab 3")


@pytest.fixture
def upload(judge):
    judge.write(SUM)

    def run(command, download, lms_file, *arguments, exit=0):
        judge.write({"class.zip": zipped(download), "lms.csv": lms_file})
        return judge(*command, *arguments, exit=exit)
    return run


def test_every_member_gets_the_mark_of_a_moodle_team(upload):
    default = {"Default group_assignsubmission_file/sum.c": WRONG, "Gone_16_assignsubmission_file/sum.c": RIGHT}
    sheet = worksheet({**MEMBERS, 15: {"Group": "Default group"}, 16: {"Group": "Green"}}, Group="")
    done = upload(TO_MOODLE, {**TEAMS, **default}, sheet)
    assert moodle_marks(done) == {11: "100", 12: "50", 13: "50", 14: "100", 15: "0", 16: ""}
    assert "not in the worksheet: Gone (team:16)" in done.stderr


def test_an_older_moodle_gives_each_member_a_copy(upload):
    copies = {"Red-Student 11_11_assignsubmission_file_/sum.c": RIGHT,
              "Blue-Student 12_12_assignsubmission_file_/sum.c": HALF}
    assert moodle_marks(upload(TO_MOODLE, copies, worksheet(MEMBERS, Group=""))) == {
        11: "100", 12: "50", 13: "", 14: ""}


def test_two_teams_with_one_name_get_no_mark(upload):
    twins = {"Red_12_assignsubmission_file/sum.c": RIGHT, "Red_13_assignsubmission_file/sum.c": HALF}
    assert set(moodle_marks(upload(TO_MOODLE, twins, worksheet(MEMBERS, Group=""))).values()) == {""}


def test_teams_in_a_translated_worksheet(upload):
    sheet = table([["ID", "Nimi", "Tila", "Ryhmä", "Arvosana", "Maksimi", "Muokattu"]] + [
        [f"Osallistuja {number}", f"N {number}", "ok", cells["Group"], "", "10,00", "-"]
        for number, cells in MEMBERS.items()])
    assert [row["Arvosana"] for row in rows(upload(TO_MOODLE, TEAMS, sheet).stdout)] == ["10", "5", "5", "10"]


def test_merge_refuses_teams_that_were_graded_as_students(judge, upload):
    upload(("grade", "class.zip", "--shard", "1/1", "--out", "shard"), TEAMS, worksheet(MEMBERS, Group=""))
    done = judge("merge", "shard", "--format", "moodle", "--worksheet", "lms.csv", "--out", "out", exit=2)
    assert "give --worksheet to every shard" in done.stderr and not (judge.folder / "out").exists()


def test_moodle_extensions_due_dates_and_drafts(judge, upload):
    judge.write(LATE_POLICY)
    late = {"Last modified (submission)": THREE_DAYS_LATE}
    sheet = worksheet({
        11: late,
        12: {**late, "Status": "Submitted for grading - Extension granted until: Friday, 6 March 2026, 11:59 PM - "},
        13: {**late, "Due date": "Tuesday, 3 March 2026, 11:59 PM"},
        14: {"Status": "Draft (not submitted) - "},
        15: {**late, "Status": "Submitted for grading - Extension granted until: 6 Brumaire 2026"},
    }, Due_date="Sunday, 1 March 2026, 11:59 PM")
    download = {f"S_{number}_assignsubmission_file/sum.c": RIGHT for number in range(11, 16)}
    assert moodle_marks(upload(TO_MOODLE, download, sheet)) == {11: "25", 12: "100", 13: "75", 14: "100", 15: "25"}
    flags = {id: note_kinds(student) for id, student in by_id(judge.json(*TO_MOODLE[:2], *TO_MOODLE[4:])).items()}
    assert "draft" in flags.pop("14") and "extension-unreadable" in flags.pop("15") and not any(flags.values())


@pytest.mark.parametrize("replace, marks, first_comment", [
    ([], ["100", "40.00", "85.00", "", "0", "", "1"], "Well done"),
    (["absent"], ["100", "40.00", "85.00", "0", "0", "0", "1"], "Well done"),
    (["marks,comments"], ["100", "50", "85.00", "", "0", "", "1"], "sum: accepted, 100 of 100."),
    (["all"], ["100", "50", "0", "0", "0", "0", "1"], "sum: accepted, 100 of 100."),
])
def test_what_moodle_holds_is_replaced_only_on_purpose(upload, replace, marks, first_comment):
    sheet = worksheet({
        11: {"Feedback comments": "Well done"}, 12: {"Grade": "40.00"},
        13: {"Grade": "85.00", "Feedback comments": "Marked by hand"}, 14: {}, 15: {"Status": "No submission"},
        16: {"Status": "No submission - Extension granted until: Friday, 6 March 2026, 11:59 PM"},
        17: {"Grade": "1", "Grade can be changed": "No"}})
    done = upload(TO_MOODLE, MOODLE, sheet, *(f"--replace={kinds}" for kinds in replace))
    assert list(moodle_marks(done).values()) == marks
    assert moodle_marks(done, "Feedback comments")[11] == first_comment
    if not replace:
        assert moodle_marks(done, "Feedback comments")[13] == "Marked by hand"
        assert "sets 2 marks, changes 0 and leaves 5" in done.stderr
        assert "Student 12 (12) keeps 40 instead of 50" in done.stderr and "Student 13 (13)" in done.stderr


def test_a_regrade_replaces_the_judges_own_marks_and_no_others(upload):
    first = upload(TO_MOODLE, MOODLE, worksheet({11: {}, 12: {}}), "--out", "out")
    comments = moodle_marks(first, "Feedback comments")
    fresh = worksheet({11: {"Grade": "90.00", "Feedback comments": comments[11]},
                       12: {"Grade": "50.00", "Feedback comments": comments[12]}})
    second = upload(TO_MOODLE, dict.fromkeys(MOODLE, RIGHT), fresh, "--out", "out")
    assert moodle_marks(second) == {11: "90.00", 12: "100"}
    assert "accepted" in moodle_marks(second, "Feedback comments")[12]
    assert "sets 0 marks, changes 1 and leaves 1" in second.stderr


def test_peoples_marks_reach_moodle_and_unmarked_work_does_not(judge, upload):
    judge.write({"problems/sum/problem.yaml": 'tests:\n- {in: "1 2", out: "3", points: 80}\n'
                                              '- {manual: Style, points: 20}\n',
                 "marks.csv": "student,problem,item,points,comment\n11,sum,Style,15,<b>Neat</b>\n"
                              "13,,override,70,By mail\n14,,override,100,\n14,,adjust,5,\n"})
    done = upload(TO_MOODLE, MOODLE, worksheet({11: {}, 12: {}, 13: {}, 14: {}}), "--marks", "marks.csv")
    assert moodle_marks(done) == {11: "95", 12: "", 13: "70", 14: ""}
    comment = moodle_marks(done, "Feedback comments")[11]
    assert "&lt;b>Neat" in comment and "alone gave 80" in comment
    assert "no score yet: Student 12" in done.stderr and "Student 14 (14) has 105" in done.stderr


def test_canvas_marks_are_scaled_and_nobody_else_has_a_row(upload):
    download = {**CANVAS, "s4103a_4103_880003_sum.c": RIGHT, "s4104a_4104_880004_sum.c": RIGHT,
                "dropped_4999_880005_sum.c": RIGHT}
    export = canvas_export({4101: "", 4102: "", 4103: "EX", 4104: "7.00", 4105: "EX", 4106: "", 4107: "8.50"})
    done = upload(TO_CANVAS, download, export)
    assert canvas_marks(done) == {4101: "10", 4102: "5"}
    assert "sets 2 marks, changes 0 and leaves 6" in done.stderr and "not in the export: dropped" in done.stderr
    done = upload(TO_CANVAS, download, export, "--replace", "excused")
    assert canvas_marks(done) == {4101: "10", 4102: "5", 4103: "10"}


def test_a_canvas_export_with_decimal_commas(upload):
    done = upload(TO_CANVAS, CANVAS, canvas_export({4101: "", 4102: ""}, "2,50", delimiter=";"))
    assert canvas_marks(done, delimiter=";") == {4101: "2,5", 4102: "1,25"}


def test_a_canvas_header_with_wide_brackets(upload):
    export = canvas_export({4101: "", 4102: "EX"}, columns=["Lab 3 （991）"])
    assert canvas_marks(upload(TO_CANVAS, CANVAS, export)) == {4101: "10"}


def test_a_new_canvas_column_is_announced(upload):
    done = upload(TO_CANVAS, CANVAS, canvas_export({4101: "3", 4102: ""}, columns=["Lab 2 (990)"]))
    assert canvas_marks(done, "Lab 3") == {4101: "100", 4102: "50"} and "can name 'Lab 2'" in done.stderr


def test_folders_reach_canvas_under_its_own_ids(upload):
    done = upload(TO_CANVAS, {"u4101/sum.c": HALF, "4102x/sum.c": RIGHT}, canvas_export({4101: "", 4102: ""}))
    assert canvas_marks(done) == {4101: "5"}


def test_the_members_of_a_canvas_team(judge, upload):
    download = {"team1_4101_880001_sum.c": RIGHT, "команда2_LATE_4103_880002_sum.c": HALF}
    export = canvas_export(dict.fromkeys(range(4101, 4106), ""))
    assert canvas_marks(upload(TO_CANVAS, download, export)) == {4101: "10", 4103: "5"}
    assert "team-members-unknown" in note_kinds(by_id(judge.json("grade", "class.zip", "--roster", "lms.csv"))["4101"])
    teams = {4101: "Team 1", 4102: "Team 1", 4103: "Команда 2", 4104: "Команда 2", 4105: "Team 3"}
    judge.write({"problems/course.yaml": "late: {flat: 20%}", "teams.csv": table(
        [["canvas_user_id", "user_id", "group_name"], *([id, f"N{id}", team] for id, team in teams.items())])})
    done = upload(TO_CANVAS, download, export, "--roster", "teams.csv")
    assert canvas_marks(done) == {4101: "10", 4102: "10", 4103: "4", 4104: "4"} and "flag" not in done.stderr


def test_the_brightspace_gradebook(judge, upload):
    export = ("OrgDefinedId,Username,Last Name,First Name,Lab 3 Points Grade <Numeric MaxPoints:20>,"
              "End-of-Line Indicator\n"
              "#10002,#u01,Alder,Ann,,#\n#010001,#u02,Birch,Bob,,#\n#3,#u03,Cedar,Cy,17,#\n")
    assert upload(TO_BRIGHTSPACE, BRIGHTSPACE, export).stdout.splitlines() == [
        "OrgDefinedId,Username,Lab 3 Points Grade,End-of-Line Indicator", "#10002,#u01,20,#", "#010001,#u02,10,#"]
    assert scores(judge.json("grade", "class.zip", "--roster", "lms.csv")) == {"10001": 100, "10002": 50, "3": 0}


def test_merge_writes_the_gradebook_of_a_single_run(judge, upload):
    whole = upload(TO_CANVAS, CANVAS, canvas_export({4101: "", 4102: "EX", 4103: ""}))
    for index in (1, 2):
        judge("grade", "class.zip", "--roster", "lms.csv", "--shard", f"{index}/2", "--out", index, exit=0)
    assert judge("merge", 1, 2, *TO_CANVAS[2:], exit=0).stdout == whole.stdout
    assert canvas_marks(whole) == {4101: "10"}


@pytest.mark.parametrize("command, download, lms_file, cause", [
    (TO_MOODLE, MOODLE, worksheet({11: {}}, Maximum_grade=None, Scale="Fail\nPass"), "graded on a scale"),
    (TO_MOODLE, MOODLE, table([["ID", "Name", "Bewertung", "Skala"], ["Teilnehmer/in11", "A", "", "Nein\nJa"]]),
     "scale"),
    (TO_MOODLE, MOODLE, table([["ID", "Name", "Bewertung", "Bestwertung"], ["Teilnehmer/in11", "A", "", "NaN"]]),
     "'NaN'"),
    *((TO_MOODLE, MOODLE, worksheet({11: {}, 12: {"Maximum grade": maximum}}), f"lms.csv:3:5: the maximum '{maximum}'")
      for maximum in ("NaN", "inf", "", "ten", "0", "-5", "1,000")),
    (TO_CANVAS, {"anon_4kQzP_880001_sum.c": RIGHT}, canvas_export({4: ""}), "anonymous"),
    (TO_CANVAS, CANVAS, canvas_export({4101: ""}, "NaN"), "lms.csv:3:6: the maximum 'NaN'"),
    (TO_CANVAS, CANVAS, canvas_export({4101: ""}, columns=["Lab 3 (1)", "Lab 3 (2)"]), "--assignment 'Lab 3 (2)'"),
    (TO_BRIGHTSPACE, BRIGHTSPACE, "id,name\n1,Ann Alder\n", "OrgDefinedId"),
], ids=lambda value: value if isinstance(value, str) and "\n" not in value else "")
def test_a_gradebook_that_would_be_misread_is_refused(judge, upload, command, download, lms_file, cause):
    done = upload(command, download, lms_file, "--out", "out", exit=2)
    assert cause in done.stderr and not done.stdout and not files_below(judge.folder / "out")
