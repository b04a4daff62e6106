"""Two markers with two tabs each, a spreadsheet and regrades, interleaved at random and compared with a model."""

import itertools
import os
import random
from dataclasses import dataclass, field

import pytest

from classroom import note_kinds
from harness import thorough
from marking import COURSE, comments, regrade, save_marks, sheet

pytest_plugins = ["page_fixtures"]
pytestmark = [thorough, pytest.mark.xdist_group("browser")]

STUDENTS = "4201", "4202", "4203"
SEED = int(os.environ.get("JUDGE_MARKING_SEED", 1))
STEPS = 70


@dataclass(eq=False)
class Change:
    """A cell is a student with "Style", or with the first word of one of their comments. No value is used twice."""
    cell: tuple
    value: str
    seen: set = field(default_factory=set)


def live(changes, cell):
    """The model: a cell holds the values that nobody has seen and then changed. Two of them are a conflict."""
    own = [change for change in changes if change.cell == cell]
    return [change for change in own if not any(change in later.seen for later in own)]


def values_of(changes, cell):
    return {change.value for change in live(changes, cell)} or {""}


def comment_cells(changes, student):
    return sorted({change.cell for change in changes if change.cell[0] == student and change.cell[1] != "Style"})


class Marker:
    def __init__(self, browser, out):
        self.browser, self.out = browser, out
        self.own = set()
        self.reports = {}  # What had been graded when each tab was loaded.
        browser.driver.switch_to.new_window("tab")
        self.tabs = [browser.driver.current_window_handle]
        browser.driver.switch_to.new_window("tab")
        self.tabs.append(browser.driver.current_window_handle)

    def load(self, tab, graded):
        self.browser.driver.switch_to.window(tab)
        self.browser.driver.get("about:blank")
        self.browser.driver.get((self.out / "report.html").as_uri())
        # Chromium complains of a warning about unsaved work on a page that nobody has touched.
        self.browser.find("h1").click()
        self.reports[tab] = set(graded)

    def view(self, tab):
        return self.reports[tab] | self.own

    def change(self, tab, cell, value):
        """Types into the cell's box, after checking that the tab shows what the model says."""
        view, (student, name) = self.view(tab), cell
        self.browser.driver.switch_to.window(tab)
        self.browser.go("#-" + value)
        self.browser.go(f"#student={student}&problem=sum")
        shown = self.browser.evaluate("""((name, value) => {
            const texts = [...document.querySelectorAll("#marks > .comments textarea")];
            const box = name === "Style" ? document.querySelector("#marks .points-row input")
                : texts.find((box) => box.value.startsWith(name + " ")) ?? texts.at(-1);
            const shown = box.value;
            box.value = value;
            box.dispatchEvent(new Event("input"));
            return shown;
        })(...arguments)""", name, value)
        assert shown in values_of(view, cell)
        seen = {change for change in view if change.cell == cell}
        self.own.add(Change(cell, value, seen.union(*(change.seen for change in seen))))

    def close(self):
        for tab in self.tabs:
            self.browser.driver.switch_to.window(tab)
            self.browser.driver.close()
        self.browser.driver.switch_to.window(self.browser.driver.window_handles[0])


class Term:
    def __init__(self, judge, seed):
        self.judge, self.random, self.numbers = judge, random.Random(seed), itertools.count(1)
        self.graded, self.saved = set(), set()
        self.rows, self.rows_read = {}, {}
        self.conflicts = 0

    def new_value(self, cell):
        number = next(self.numbers)
        return f"{number / 10:g}" if cell[1] == "Style" else f"{cell[1]} version {number}"

    def choose(self, is_there):
        """A cell and its next value. Only what `is_there` can be reworded or removed."""
        student = self.random.choice(STUDENTS)
        known = [cell for cell in comment_cells(self.graded, student) if is_there(cell)]
        cell = self.random.choice([(student, "Style")] * 2 + [(student, f"c{next(self.numbers)}")] + known[:2])
        return cell, "" if is_there(cell) and self.random.random() < 0.35 else self.new_value(cell)

    def mark(self, marker):
        tab = self.random.choice(marker.tabs)
        # Taking back what no report has shown yet leaves no trace, so only logged values are removed.
        marker.change(tab, *self.choose(lambda cell: "" not in values_of(marker.reports[tab], cell)
                                        | values_of(marker.view(tab), cell)
                                        and len(values_of(marker.view(tab), cell)) == 1))

    def save(self, marker):
        if marker.own - self.saved:
            save_marks(marker.browser, marker.out)
            self.saved |= marker.own

    def edit_sheet(self):
        cell, value = self.choose(lambda cell: self.rows.get(cell) and len(values_of(self.graded, cell)) == 1)
        # A file does not say which comment a row rewords, so it changes one comment of a student between two runs.
        if cell[1] == "Style" or all(self.rows.get(other) == self.rows_read.get(other)
                                     for other in self.rows if other[0] == cell[0] and other[1] != "Style"):
            self.rows[cell] = value

    def regrade(self):
        self.judge.write({"out/marks.csv": sheet(*(
            [student, "sum", "Style", value, ""] if name == "Style" else [student, "sum", "", "", value]
            for (student, name), value in self.rows.items() if value))})
        for cell, value in self.rows.items():
            if value != (old := self.rows_read.get(cell, "")):
                self.saved.add(Change(cell, value, {one for one in live(self.graded, cell) if one.value == old}))
        self.graded, self.rows_read = set(self.saved), dict(self.rows)
        for id, student in regrade(self.judge).items():
            points, *texts = (values_of(self.graded, cell) for cell in [(id, "Style"), *comment_cells(self.graded, id)])
            is_held = any(len(values) > 1 for values in [points, *texts])
            self.conflicts += is_held
            assert note_kinds(student) == ["marks-conflict"] * is_held
            assert student["score"] == (None if is_held or points == {""} else 80 + float(*points))
            assert sorted(comments(student)) == sorted(min(one) for one in texts if len(one) == 1 and one != {""})


def test_nothing_is_lost_and_nothing_comes_back(browser, second_browser, judge):
    judge.write(COURSE)
    term = Term(judge, SEED)
    term.regrade()
    markers = [Marker(one, judge.folder / "out") for one in (browser, second_browser)]
    for marker in markers:
        for tab in marker.tabs:
            marker.load(tab, term.graded)
    for _ in range(STEPS):
        marker = term.random.choice(markers)
        term.random.choices(
            [lambda: term.mark(marker), lambda: term.save(marker), term.edit_sheet, term.regrade,
             lambda: marker.load(term.random.choice(marker.tabs), term.graded)], weights=[5, 3, 3, 3, 3])[0]()
    for marker in markers:
        term.save(marker)
        marker.close()
    term.regrade()
    assert term.conflicts > 0 and any(change.value == "" for change in term.graded), "the seed must reach both"
