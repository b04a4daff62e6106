"""Each entry of feedback.zip, read by the LMS's own rule, reaches its student and nobody else."""

import re

import pytest

from classroom import RIGHT, SUM, zipped
from lms_files import brightspace_recipient, canvas_export, canvas_recipient, entries_of, moodle_recipient, worksheet


def signed(word):
    """A program whose wrong output shows whose feedback it is."""
    return f'print("work-of-{word}")\n'


def owners(feedback):
    return set(re.findall(r"work-of-(\w+)", feedback.decode()))


@pytest.fixture(params=["grade", "merge"])
def returned(judge, request):
    """The zip's entries and the warnings, from one run or from shards that are merged without the download."""
    judge.write(SUM)

    def run(download, *arguments):
        judge.write({"class.zip": zipped(download)})
        if request.param == "grade":
            done = judge("grade", "class.zip", *arguments, "--out", "out", exit=0)
        else:
            for index in (1, 2):
                judge("grade", "class.zip", *arguments, "--shard", f"{index}/2", "--out", index, exit=0)
            (judge.folder / "class.zip").unlink()
            done = judge("merge", 1, 2, "--out", "out", exit=0)
        file = judge.folder / "out/feedback.zip"
        return entries_of(file.read_bytes()) if file.exists() else {}, done.stderr
    return run


def test_canvas(returned):
    entries, warnings = returned({
        "alder_4101_880001_essay.pdf": "%PDF", "alder_4101_880002_sum.py": signed("ann"),
        "birch_LATE_4102_880003_1_2_sum.py": signed("bob"),
        "学生_4101_4103_880004_sum.py": signed("cy"),
        "dogwood_4104_880005_work.zip": zipped({"sum.py": signed("di")}),
        "elm_4105_text.html": "see mail", "fir_4106_880006_sum.pdf": "%PDF",
    })
    by_recipient = {canvas_recipient(name): content for name, content in entries.items()}
    by_recipient[4104, 880005] = entries_of(by_recipient[4104, 880005])["feedback.html"]
    assert {recipient: owners(content) for recipient, content in by_recipient.items()} == {
        (4101, 880002): {"ann"}, (4102, 880003): {"bob"}, (4103, 880004): {"cy"}, (4104, 880005): {"di"}}
    text = by_recipient[4101, 880002].decode()
    assert "0 out of 100" in text and "\n    1 | work-of-ann\n" in text and "<" not in text
    assert "cannot reach elm (4105); fir (4106)" in warnings


def test_a_student_whose_file_canvas_would_skip_is_named(returned):
    entries, warnings = returned({
        "alder_4101_880001_linked.py": signed("ann"), "birch_4102_880002_my_links.py": signed("bob"),
        "cedar_4103_880003_linked.py": signed("cy"), "cedar_4103_880004_notes.txt": "none"})
    assert {canvas_recipient(name): owners(text) for name, text in entries.items()} == {(4103, 880004): {"cy"}}
    assert "cannot reach alder (4101); birch (4102)" in warnings


def test_a_canvas_team_gets_only_what_all_its_members_may_read(judge, returned):
    judge.write({"export.csv": canvas_export(dict.fromkeys(range(4101, 4106), "")),
                 "teams.csv": "id,team\n4101,Red\n4102,Red\n4103,Blue\n4104,Blue\n4105,Green\n",
                 "problems/course.yaml": "time_zone: UTC\ndeadline: 2026-03-01\nextensions: {4104: 2d}\n"})
    entries, warnings = returned({"red_4102_880001_sum.py": signed("red"), "blue_4103_880002_sum.py": signed("blue")},
                                 "--roster", "export.csv", "--roster", "teams.csv")
    [(name, text)] = entries.items()
    assert (canvas_recipient(name), owners(text)) == ((4102, 880001), {"red"}) and b"S410" not in text
    assert "nothing for the team Blue" in warnings


def test_a_comment_for_one_member_does_not_reach_a_canvas_team_that_is_only_suspected(judge):
    judge.write({**SUM, "class.zip": zipped({"red_4101_880001_sum.c": RIGHT, "s4103a_4103_880002_sum.c": RIGHT}),
                 "export.csv": canvas_export(dict.fromkeys(range(4101, 4104), "")),
                 "marks.csv": "student,problem,item,points,comment\n4101,,,,Private\n4103,,,,Tidy <b> & short\n"})
    judge("grade", "class.zip", "--roster", "export.csv", "--marks", "marks.csv", "--out", "out", exit=0)
    [(name, text)] = entries_of((judge.folder / "out/feedback.zip").read_bytes()).items()
    assert canvas_recipient(name) == (4103, 880002) and b"Tidy <b> & short" in text


def moodle_teams(judge, returned, folders):
    people = {11: ("A_12_x", "Red"), 12: ("B/C", "Blue"), 13: ("Dee", "Blue"), 14: ("Eva", "Red"), 15: ("Fay", "Green")}
    judge.write({"sheet.csv": worksheet({number: {"Full name": name, "Group": team}
                                         for number, (name, team) in people.items()}, Group="")})
    entries, warnings = returned({f"{team}_{number}_assignsubmission_file/sum.py": signed(team)
                                  for team, number in folders.items()}, "--worksheet", "sheet.csv")
    return {name: owners(page) for name, page in entries.items()}, warnings


def test_a_moodle_team_gets_one_page_in_the_folder_of_its_download(judge, returned):
    pages, warnings = moodle_teams(judge, returned, {"Red": 3, "Blue": 13, "Gone": 4})
    assert pages == {"Red_3_assignsubmission_file/feedback.html": {"Red"},
                     "Blue_13_assignsubmission_file/feedback.html": {"Blue"}}
    assert "cannot reach Gone" in warnings and "upload the worksheet before feedback.zip" in warnings


def test_a_moodle_team_whose_number_is_a_participant_of_another_gets_no_entry(judge, returned):
    pages, warnings = moodle_teams(judge, returned, {"Red": 12, "Blue": 7})
    assert pages == {"Blue_7_assignsubmission_file/feedback.html": {"Blue"}}
    assert re.search(r"cannot reach A_12_x \(11\); Eva \(14\), as Moodle might show", warnings)


def test_moodle_students_need_the_worksheet_to_be_told_from_teams(judge, returned):
    download = {f"Twin_{number}_assignsubmission_file_sum.py": signed(number) for number in (11, 12)}
    entries, warnings = returned(download)
    assert entries == {} and "add --worksheet" in warnings
    judge.write({"sheet.csv": worksheet(dict.fromkeys((11, 12), {"Full name": "Twin"}))})
    entries, _ = returned(download, "--worksheet", "sheet.csv")
    assert {moodle_recipient(name): owners(page) for name, page in entries.items()} == {11: {"11"}, 12: {"12"}}


@pytest.mark.parametrize("joint", ["/", " - "])
def test_brightspace(returned, joint):
    attempts = {"10001-5 - Twin - Mar 1, 2026 900 AM": "old", "10001-5 - Twin - Mar 1, 2026 1022 PM": "ann",
                "10002-5 - Twin - Mar 1, 2026 900 AM": "bob"}
    entries, _ = returned({f"{folder}{joint}sum.py": signed(word) for folder, word in attempts.items()})
    assert {brightspace_recipient(name): owners(page) for name, page in entries.items()} == {
        10001: {"ann"}, 10002: {"bob"}}
    assert set(entries) == {f"{folder}{joint}feedback.html" for folder in list(attempts)[1:]}


def test_plain_text_conceals_hidden_tests_as_the_page_does(judge, returned):
    judge.write({"problems/sum/problem.yaml": 'tests:\n- {in: "31337331", out: "27182818", hidden: true}\n'})
    [text] = returned({"a_4101_880001_sum.py": "print(input())"}, "--reveal")[0].values()
    assert b"hidden" in text and b"31337331" not in text and b"27182818" not in text


def test_plain_folders_have_no_upload(returned):
    assert returned({"a/sum.c": RIGHT, "b/sum.c": RIGHT})[0] == {}
