"""What a link, a reload, Back and a print keep of the class report, and the order in which J goes."""

import re

import pytest

from harness import Judge, thorough

pytest_plugins = ["page_fixtures"]
pytestmark = [pytest.mark.xdist_group("browser"), thorough]

ESCAPE, ENTER = "\ue00c\ue007"
NAMES = {0: "Łukasz Sørensen", 1: "José Çelik"}
ECHO = "print(input())"
PROGRAMS = [ECHO, "print(input('Number? '))", "print(0 * int(input()))"]


@pytest.fixture(scope="module")
def course(tmp_path_factory, shared_cache):
    judge = Judge(tmp_path_factory.mktemp("course"), shared_cache)
    tests = "tests: [{name: zero, in: '0', out: '0'}, {name: one, in: '1', out: '1'}]"
    judge.write({
        **{f"problems/p{n}/problem.yaml": tests for n in (1, 2, 10)},
        "roster.csv": "id,name,section\n" + "".join(
            f"s{n},{NAMES.get(n, f'Student {n:02}')},Section {'ABCD'[n % 4]}\n" for n in range(36)),
        **{f"class/s{n}/p2.py": PROGRAMS[n % 3] for n in range(36)},
        **{f"class/s{n}/p1.py": ECHO for n in range(35)},
        "class/s35/homework.py": ECHO,
    })
    judge("grade", "class", "--roster", "roster.csv", "--out", "results", exit=0)
    return judge


@pytest.fixture
def report(browser, course):
    browser.open(course.folder / "results/report.html")
    return browser


def names(browser):
    return browser.texts("#roster tbody th a")


def title(browser):
    return "".join(browser.texts("dialog[open] h2"))


def test_one_key_reaches_a_search_that_knows_sections_and_ignores_accents(report):
    report.press("/", "section c")
    assert report.texts("#roster tbody .section") == ["Section C"] * 9
    assert 0 < report.evaluate("document.querySelector('#roster').getBoundingClientRect().top") < 450
    for typed, found in (("lukasz soren", NAMES[0]), ("celik JOSE", NAMES[1])):
        report.find("#search").clear()
        report.find("#search").send_keys(typed)
        assert names(report) == [found]


def test_problems_are_in_counting_order_with_verdicts_in_words(report, course):
    assert report.texts("#roster thead button")[2:5] == ["p1", "p2", "p10"]
    cells = report.find("#roster tbody tr", "Student 02").text
    assert re.search(r"100\s+accepted\s+50\s+wrong answer\s+nothing handed in", cells)
    assert re.findall("<h2>(.*?)</h2>", (course.folder / "results/feedback/s2.html").read_text()) == ["p1", "p2", "p10"]


def test_a_link_a_reload_and_back_keep_what_was_chosen(report, course):
    def seen():
        return (names(report), report.texts(".mistake[open] > summary"), report.texts("#tests [aria-pressed=true]"),
                report.texts(".heat-row a"))

    report.find("#filter-section option", "Section B").click()
    report.find("#filter option", "Wrong answer").click()
    report.find("#roster thead button", "Student").click()
    report.find(".mistake summary", "prompt").click()
    report.wait_for(lambda: "mistake=" in report.driver.current_url)
    report.find("#tests .tabs button", "p2").click()
    report.find("#tests input").click()
    chosen = seen()
    assert chosen[0] == ["Student 29", "Student 25", "Student 17", "Student 13", "Student 05", NAMES[1]]
    assert (len(chosen[1]), chosen[2:]) == (1, (["p2"], ["one", "zero"]))
    report.driver.refresh()
    assert seen() == chosen
    report.find("#roster tbody th a").click()
    report.wait_for(lambda: title(report) == "Student 29")
    link = report.evaluate("location.hash")
    report.find("dialog a", "Feedback page").click()
    report.wait_for(lambda: report.texts("h1") == ["Student 29"])
    report.driver.back()
    report.wait_for(lambda: title(report) == "Student 29")
    assert seen() == chosen
    report.open(course.folder / "results/report.html", link)
    assert (title(report), seen()) == ("Student 29", chosen)


def test_closing_a_panel_leaves_no_step_in_the_history(report):
    for _ in range(2):
        report.find("#roster tbody tr", "Student 02").find_elements("css selector", "td a")[1].click()
        report.wait_for(lambda: title(report) == "Student 02")
        report.find("dialog h4 a", "one").click()
        report.wait_for(lambda: title(report) == "Test one")
        report.press(ESCAPE)
        report.wait_for(lambda: report.evaluate("history.state.steps") == 0 and not title(report))
    report.driver.back()
    report.wait_for(lambda: report.driver.current_url == "about:blank")


def test_j_follows_the_list_from_which_the_panel_was_opened(report):
    report.find(".mistake summary", "prompt").click()
    report.wait_for(lambda: report.texts(".mistake .people a"))
    report.find(".mistake .people a", "Student 10").click()
    report.press("j")
    assert (title(report), report.texts("#detail-place")[0][-6:]) == ("Student 13", " of 12")
    report.press(ESCAPE)
    report.wait_for(lambda: report.evaluate("history.state.steps") == 0)
    report.find("#tests .tabs button", "p2").click()
    report.find("#tests input").click()
    assert report.texts(".heat .rate, .heat .of")[:2] == ["33%", "of 36"]
    report.find(".heat").send_keys(ENTER)
    report.press("j")
    assert (title(report), report.texts("#detail-place")) == ("Test zero", ["2 of 2"])


def test_a_print_says_how_it_was_narrowed_and_cuts_no_list(report):
    report.find("#filter-section option", "Section C").click()
    text = " ".join("".join(report.printed_pages()).split())
    assert "9 of 36 students, narrowed to: Section C. Sorted by Student, ascending." in text
    assert not re.search(r"and \d+ more", text)
    # Once in a shared mistake and twice among identical hand-ins, but not in the table.
    assert text.count("Student 31") == 3


def test_a_held_score_is_never_shown_as_points(report, course):
    report.find("#filter option", "Held").click()
    assert names(report) == report.texts("#flagged a") == ["Student 35"]
    assert report.texts("#roster tbody td:is(:nth-child(3), :last-child)") == ["held for a person", "held"]
    assert "--assign" in report.texts("#flagged .remedy")[0]
    report.open(course.folder / "results/feedback/s35.html")
    assert report.texts("#problem-1 .verdict-line > span") == ["held for a person", "?/100"]
    assert report.texts(".total b") == ["Not yet known"] and "--assign" not in report.driver.page_source


def test_nothing_overlaps_or_is_squeezed_in_feedback_on_a_phone(browser, course):
    browser.open(course.folder / "results/feedback/s1.html", width=360)
    browser.evaluate("document.querySelectorAll('details').forEach((part) => part.open = true)")
    assert browser.evaluate("""[...document.querySelectorAll(".verdict-line")].every((line) => {
        const [badge, points] = [".badge", ".points"].map((part) => line.querySelector(part).getBoundingClientRect());
        return badge.right <= points.left || badge.bottom <= points.top; })""")
    assert browser.find(".tests td.words", "prompt").size["width"] > 250
    assert browser.evaluate("document.documentElement.scrollWidth") <= 360
