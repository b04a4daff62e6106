"""The report of a class of 200, as staff use it: by keyboard, on paper and on a phone."""

import json
import re

import pytest

from harness import Judge, SUM_C, thorough

pytest_plugins = ["page_fixtures"]
pytestmark = pytest.mark.xdist_group("browser")

# WebDriver's codes for keys. Selenium names them too, but may not be installed.
ENTER, ESCAPE, END, DOWN, PAGE_UP, PAGE_DOWN = "\ue007\ue00c\ue010\ue015\ue00e\ue00f"
LONG_NAME = "Student 000 whose family name is far too long for a phone"

PROGRAMS = {
    0: ("sum.py", 'print(sum(map(int, input("Two numbers: ").split())))'),
    1: ("sum.py", 'print("What shall I add?")\nprint(sum(map(int, input().split())))'),
    2: ("sum.c", "int main(void) { int *volatile p = 0; return *(volatile int *)p; }"),
    3: ("sum.c", "int main(void) { static volatile char v[1]; volatile long i = 1L << 40; return v[i]; }"),
    4: ("sum.c", "int main(void) { return total; }"),
    5: ("sum.c", "int main(void) { return result; }"),
    6: ("homework.c", SUM_C),
    **{n: ("sum.c", SUM_C) for n in range(7, 27)},
}
FAILS_ONE_TEST = ("sum.c", SUM_C.replace("a + b", "a == 33 ? 0 : a + b"))


@pytest.fixture(scope="module")
def course(tmp_path_factory, shared_cache):
    judge = Judge(tmp_path_factory.mktemp("course"), shared_cache)
    tests = [{"name": f"t{n}", "in": f"{n} 1000", "out": str(n + 1000), "points": 1} for n in range(61)]
    tests += [{"name": "secret", "in": "918273 1", "out": "918274", "hidden": True, "points": 9},
              {"manual": "Style", "points": 20}, {"manual": "Design", "points": 10}]
    programs = {n: PROGRAMS.get(n, FAILS_ONE_TEST) for n in range(200)}
    others = [f"a-problem-with-a-long-name-{n}" for n in range(8)]
    judge.write({
        "problems/course.yaml": "{time_zone: UTC, deadline: 2026-03-01 23:59, late: {penalty: 10%}}",
        "problems/sum/problem.yaml": json.dumps({"tests": tests}),
        **{f"problems/{name}/problem.yaml": "tests: [{in: '1', out: '1'}]" for name in others},
        "roster.csv": "id,name,submitted\n" + "".join(
            f"s{n},{f'Student {n:03}' if n else LONG_NAME},2026-03-0{2 if n % 10 == 9 else 1} 12:00\n"
            for n in programs),
        **{f"class/s{n}/{name}": text for n, (name, text) in programs.items()},
        "results/marks.csv": "student,problem,item,points,comment\ns199,sum,Style,20,\ns199,sum,Design,10,\n",
        "class/s0/essay #1.txt": "On adding.",
    })
    grade(judge, "results")
    return judge


def grade(course, out):
    return course("grade", "class", "--roster", "roster.csv", "--out", out, exit=0)


@pytest.fixture(scope="module")
def loaded(started_browser, course):
    started_browser.open(course.folder / "results/report.html")
    started_browser.find("#tests .tabs button", "sum").click()


@pytest.fixture
def report(browser, loaded, course):
    """The page is loaded once, and each test leaves it with the panel closed."""
    yield browser
    browser.evaluate("document.querySelector('dialog').close()")
    browser.wait_for(lambda: browser.evaluate("!location.hash.includes('problem=') && history.state.steps === 0"))


def focused(browser):
    return browser.evaluate("document.activeElement.innerText.trim()")


def title(browser):
    return "".join(browser.texts("dialog[open] h2"))


@thorough
def test_each_of_many_tests_has_its_own_row_and_view(report):
    rates = dict(zip(report.texts(".heat-row a"), report.texts(".heat .rate"), strict=True))
    assert (len(rates), rates["t32"], rates["t33"], rates["t34"]) == (62, "97%", "10%", "97%")
    report.find(".heat-row a", "t33").click()
    report.wait_for(lambda: title(report) == "Test t33")
    assert report.texts("dialog .pass-rate") == ["10% 20 of 197 programs passed"]
    assert report.texts("dialog .listing") == ["33 1000", "1033"]
    assert report.texts(".outcome .size")[0] == "173"
    assert report.texts(".outcome .message")[0] == 'wrong answer line 1: expected "1033", got "0"'
    report.go("#problem=sum&test=secret")
    assert "--reveal" in report.texts("dialog .note")[0]
    assert "91827" not in report.driver.page_source


def test_the_keyboard_reaches_a_cell_and_its_own_test_and_keeps_its_place(report):
    report.find(".heat").send_keys(*[DOWN] * 70, PAGE_UP, PAGE_UP, END, ENTER)
    report.wait_for(lambda: report.texts(".chosen-test h4") == ["Test t41: runtime error"])
    assert report.texts(".chosen-test .listing") == ["41 1000", "1041"]
    report.evaluate("document.querySelector('#detail-body .card').style.minHeight = '3000px'")
    report.press(PAGE_DOWN)
    report.wait_for(lambda: report.evaluate("document.querySelector('#detail-body').scrollTop") > 0)
    report.find("dialog .tabs button", "name-3").send_keys(ENTER)
    assert focused(report) == report.texts("dialog .tabs [aria-pressed=true]")[0] and "name-3" in focused(report)
    report.press(ESCAPE)
    assert report.evaluate("document.activeElement.className") == "heat"
    report.find("#identical .rest", "165 more").send_keys(ENTER)
    assert focused(report) == "Student 035"


def test_mistakes_are_grouped_by_diagnosis_and_unknown_crashes_are_not(report):
    headlines = report.texts(".mistake > summary")
    assert [headline.split()[0] for headline in headlines] == ["173", "2", "2"]
    assert "a prompt or a label" in headlines[1] and "undeclared or misspelt" in headlines[2]
    assert report.texts("#mistakes > .note")[0].startswith("2 programs crashed with no diagnosis")


def test_only_the_unmatched_file_needs_a_person(report):
    assert report.texts("#attention a") == ["Student 006"]
    report.go("#student=s6&problem=sum")
    assert "--assign 's6/homework.c=sum'" in report.texts("dialog .remedy")[0]


def test_the_terminal_and_the_report_give_one_mean(report, course):
    mean, median = re.search(r"automatic mean ([\d.]+), median ([\d.]+)", grade(course, "results").stdout).groups()
    assert report.texts(".tile b")[:2] == [median, mean] == ["69", "66.33"]


@thorough
def test_a4_holds_every_row_and_column_and_an_open_submission_once(report):
    pages = [page for page in report.printed_pages() if re.search(r"Student \d+ +s\d+", page)]
    assert len(pages) > 1 and all(re.search(r"Automatic +Raw +Penalty +Score", page) for page in pages)
    assert re.search(r"Student 199(.|\n)* 62\.1 +99 +−9\.9 +89\.1", pages[-1])
    report.go("#student=s30&problem=sum")
    text = "".join(report.printed_pages())
    assert (text.count("Feedback page"), text.count("a == 33"), text.count("Class report")) == (1, 1, 0)


def test_back_restores_the_table_and_a_phone_shows_scores_beside_a_long_name(browser, course):
    browser.open(course.folder / "results/report.html", width=360)
    name, score = browser.evaluate(
        """[...document.querySelectorAll("#roster tbody tr:first-child > :is(th, :last-child)")]
        .map((cell) => cell.getBoundingClientRect().toJSON())""")
    assert score["left"] - name["right"] > 100 and score["right"] <= 360
    browser.find("#filter option", "Late").click()
    browser.find("#roster thead button", "Student").click()
    browser.driver.get((course.folder / "results/feedback/s9.html").as_uri())
    browser.driver.back()
    assert browser.texts("#filter :checked") + browser.texts("#shown") == ["Late", "20 of 200 students"]
    assert browser.texts("#roster tbody th a")[0] == "Student 199"
