"""Marking in the class report, alone and beside another marker."""

import json

import pytest

from classroom import note_kinds, rows
from harness import thorough
from marking import COURSE, PROMPTING_PY, comments, regrade, save_marks, sheet

pytest_plugins = ["page_fixtures"]
pytestmark = pytest.mark.xdist_group("browser")

# WebDriver's codes for keys. Selenium names them too, but may not be installed.
ENTER, ESCAPE, CONTROL, BACKSPACE = "\ue007\ue00c\ue009\ue003"


@pytest.fixture
def out(judge):
    judge.write(COURSE)
    return judge.folder / "out"


def show(browser, out, student):
    browser.open(out / "report.html", f"#student={student}&problem=sum")


def values(browser, selector):
    return browser.evaluate("[...document.querySelectorAll(arguments[0])].map((box) => box.value)", selector)


def retype(browser, box, text):
    box.click()
    browser.press("a", holding=CONTROL)
    browser.press(BACKSPACE, text)


def would_warn(browser):
    return not browser.evaluate("dispatchEvent(new Event('beforeunload', {cancelable: true}))")


def scores(students):
    return [student["score"] for student in students.values()]


def test_marks_go_from_the_keyboard_through_the_saved_file_to_the_scores(browser, judge, out):
    judge.write({"out/marks.csv": sheet("4203,sum,override,50,Appeal,w00000000")})
    regrade(judge)
    browser.open(out / "report.html")
    assert not would_warn(browser)
    comment = '  =1+1, "quoted" <b>é</b>\n\nagain\n\nagain'
    browser.find("#marking .action", "Mark").click()
    browser.press("17,5", ENTER, comment.replace("\n", ENTER), ESCAPE, "n", "-2", ENTER, "Names say little.", ENTER)
    assert browser.texts(".rubric-total") == ["15.5 of 20"]
    browser.press(ENTER, holding=CONTROL)
    browser.press("1", "l", "2", ENTER, "Why a variable?", ESCAPE, "p", "21")
    assert browser.texts("#marks .points-row .error")[0] == "Write a number from 0 to 20."
    browser.find("#marks .save").click()
    assert browser.driver.switch_to.alert.text.startswith("Nothing was saved. 4202, sum, Style")
    browser.driver.switch_to.alert.accept()
    retype(browser, browser.find("#marks .points-row input"), "")
    browser.find(".entry-row .link", "Edit").click()
    browser.press("-3")
    browser.find("#marks .marker input").send_keys("Ann Lee")
    assert would_warn(browser)

    browser.driver.refresh()
    assert browser.texts(".rubric-total") == ["17 of 20"]
    assert values(browser, ".source .listing > div:nth-of-type(2) + .pinned textarea") == ["Why a variable?"]
    browser.go("#student=4203&problem=sum")
    browser.find("#marks .link", "It still holds").click()
    saved = save_marks(browser, out)
    assert saved.name.startswith("marks-ann-lee-") and not would_warn(browser)
    assert "'" + comment in [row["comment"] for row in rows(saved.read_text("utf-8-sig"))]

    students = regrade(judge)
    assert scores(students) == [94.5, 97, 50] and note_kinds(students["4203"]) == []
    assert comments(students["4201"]) == [comment, "Names say little."]
    assert [mark.get("line") for mark in students["4202"]["marks"] if mark.get("pinned")] == [2]
    show(browser, out, 4201)
    assert values(browser, "#marks > .comments textarea") == [comment, ""]
    assert browser.evaluate("[...document.querySelectorAll('.save')].every((button) => button.hidden)")

    saved.write_text(saved.read_text().replace("17.5", "12"))
    assert scores(regrade(judge))[0] == 89, "the saved file may be changed in a spreadsheet too"

    judge.write({"class/4202/sum.py": "# A second try\n" + COURSE["class/4202/sum.py"]})
    assert note_kinds(regrade(judge)["4202"]) == ["stale-mark"]
    show(browser, out, 4202)
    browser.find("#marks .comments .line-row input").send_keys("3", ENTER)
    browser.find("#marks .entry-row .link", "It still holds").click()
    save_marks(browser, out)
    moved = regrade(judge)["4202"]
    assert (note_kinds(moved), [mark["line"] for mark in moved["marks"] if "line" in mark]) == ([], [3])


@thorough
def test_two_markers_keep_each_others_work_and_settle_a_conflict(browser, second_browser, judge, out):
    judge.write({"class/4201/sum.py": PROMPTING_PY, "class/4202/sum.py": PROMPTING_PY + "# Mine\n",
                 "out/marks.csv": sheet("4203,sum,Style,10,", "4203,sum,,,This looks copied")})
    regrade(judge)
    for marker, name, points in (browser, "Ann", "12"), (second_browser, "Bob", "14"):
        show(marker, out, 4203)
        retype(marker, marker.find("#marks .marker input"), name)
        retype(marker, marker.find("#marks .points-row input"), points)
    retype(browser, browser.find("#marks .comments textarea"), "")
    for marker in browser, second_browser:
        marker.go("#student=4201&problem=sum")
    browser.find("#marks summary", "Same mistake").click()
    browser.find("#marks .shared-comment textarea").send_keys("Print no prompt.")
    second_browser.find("#marks .comments textarea").send_keys("Bob's own")
    save_marks(browser, out)
    late = save_marks(second_browser, out).rename(judge.folder / "late.csv")
    regrade(judge)

    show(second_browser, out, 4201)
    assert values(second_browser, "#marks > .comments textarea") == ["Bob's own", ""]
    second_browser.go("#student=4203&problem=sum")
    assert second_browser.texts("#marks .choice span:not(.value)") == ["12\nAnn", "14\nyou"]
    students = regrade(judge, "--marks", "out/marks.csv", "--marks", late)
    assert note_kinds(students["4203"]) == ["marks-conflict"] and comments(students["4203"]) == []
    assert [comments(students[id]) for id in ("4201", "4202")] == [["Print no prompt.", "Bob's own"],
                                                                   ["Print no prompt."]]
    browser.open(out / "report.html")
    browser.find("#marking .choice", "Bob").find_element("tag name", "button").click()
    save_marks(browser, out)
    assert scores(regrade(judge))[2] == 94
    show(browser, out, 4203)
    browser.find("#marks > details > summary", "History").click()
    assert [line.split("\n")[0] for line in browser.texts("#marks > details > .history li")
            if line.startswith("Style")] == ["Style: 14", "Style: 14", "Style: 12", "Style: 10"]


@thorough
def test_held_scores_are_settled_singly_or_together(browser, judge, out):
    judge.write({"problems/sum/problem.yaml": 'tests: [{in: "1 2", out: "3"}]',
                 **{f"class/{id}/{name}": "print(1)" for id in range(1, 5) for name in ("a.py", "b.py")},
                 **{f"class/{id}/b.py": "print(2)" for id in range(1, 5)}})
    assert scores(regrade(judge))[:4] == [None] * 4
    show(browser, out, 1)
    browser.press("a", ESCAPE)
    browser.find(".settle-held label", "2, sum").click()
    browser.find(".settle-held span input").send_keys("40")
    browser.find(".settle-held button", "Override").click()
    save_marks(browser, out)
    assert scores(regrade(judge))[:4] == [0, None, 40, 40]


@thorough
def test_edits_that_the_previous_release_left_in_the_browser_open(browser, judge, out):
    judge.write({"out/marks.csv": sheet("4201,sum,Style,10,", "4201,sum,,,One", "4201,sum,,,Two", "4202,sum,Style,5,")})
    regrade(judge)
    judge.write({"out/marks.csv": (out / "marks.csv").read_bytes().replace(b",5,", b",6,")})
    students = regrade(judge)

    def edit(id, item, old, new):
        work = students[id]["results"][0]["work"] if id in students else "w1"
        mark, replaces = ({"points": points, "comment": comment, "work": work} for points, comment in (new, old))
        return {json.dumps([id, "sum", item]): {"mark": mark, "replaces": replaces, "saved": False}}

    stored = {"edits": {**edit("4201", "Style", ("10", ""), ("11", "")),
                        **edit("4201", "", ("", "One\n\nTwo"), ("", "Two\n\nThree")),
                        **edit("4202", "Style", ("5", ""), ("7", ""))},
              "strayEdits": edit("4299", "Style", ("", ""), ("3", ""))}
    show(browser, out, 4201)
    browser.evaluate("localStorage.setItem(`judge marks ${JSON.stringify([location.pathname, '', ['sum']])}`, "
                     "arguments[0])", json.dumps(stored))
    show(browser, out, 4201)
    assert values(browser, "#marks > .comments textarea") == ["Two\n\nThree", ""]
    assert "4299,sum,Style,3," in save_marks(browser, out).read_text()
    students = regrade(judge)
    assert (scores(students), comments(students["4201"])) == ([91, None, None], ["Two\n\nThree"])
    assert note_kinds(students["4202"]) == ["marks-conflict"], "an old edit does not replace a newer mark"
