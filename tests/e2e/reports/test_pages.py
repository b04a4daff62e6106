"""The class report and the feedback pages, in a real browser."""

import json

import pytest

from harness import SUM_C, Judge

pytest_plugins = ["page_fixtures"]
pytestmark = pytest.mark.xdist_group("browser")

MARKUP = "<img src=x onerror=alert(1)>"
OUTPUT = "</script><!--<script>" + MARKUP


def sum_c(expression, remark):
    return SUM_C.replace("a + b", expression) + f"// {remark}\n"


@pytest.fixture(scope="module")
def course(tmp_path_factory, shared_cache):
    judge = Judge(tmp_path_factory.mktemp("course"), shared_cache)
    judge.write({
        "problems/sum/problem.yaml": """
            tests:
              - {name: positive, in: "1 2", out: "3"}
              - {name: negative, in: "-5 2", out: "-3"}
              - {name: secret, in: "-918273 1", out: "-918272", hidden: true}
              - {name: zero, in: "0 0", out: "0"}
        """,
        "problems/broken/problem.yaml": "reference: broken.c\ntests: [{in: '1 2'}]\n",
        "problems/broken/broken.c": "no program",
        "class/right/sum.c": SUM_C,
        "class/twin/sum.c": SUM_C,
        "class/Ünsigned-1/sum.c": sum_c("(a < 0 ? -a : a) + b", "first"),
        "class/Ünsigned-2/sum.c": sum_c("(a > 0 ? a : -a) + b", "second"),
        "class/clamped/sum.c": sum_c("a < 0 ? 0 : a + b", "the same tests fail, with other output"),
        "class/small/sum.c": sum_c("a < -99 ? 0 : a + b", "only the hidden test fails"),
        "class/typo/sum.c": sum_c("a + c", "no such name"),
        "class/unjudged/broken.c": SUM_C,
        "class/essay/sum.pdf": b"%PDF-1.4",
        f"class/{MARKUP}/sum.c": f'int puts(const char*); int main(void) {{ puts("{OUTPUT}"); }}',
    })
    judge("grade", "class", "--out", "results", exit=3)
    return judge


@pytest.fixture
def report(browser, course):
    browser.open(course.folder / "results/report.html")
    return browser


def names(browser):
    return browser.texts("#roster tbody th a")


def feedback_file(course, name):
    students = json.loads((course.folder / "results/results.json").read_text())["students"]
    return course.folder / "results/feedback" / next(s["feedback_file"] + ".html" for s in students if s["id"] == name)


def open_student(browser, name):
    browser.find("#roster tbody tr", name).find_elements("css selector", "td a")[-1].click()
    browser.wait_for(lambda: browser.texts("dialog[open] h2") == [name])


def test_what_needs_a_person_comes_first(report):
    assert report.texts("main h2")[0] == "Needs a person"
    assert report.texts("#judge-errors a") == ["unjudged"]
    assert report.texts("#flagged a") == ["essay"]
    assert report.texts("#identical a") == ["right", "twin"]
    report.find("#filter option", "Needs a person").click()
    assert names(report) == ["essay", "unjudged"]
    assert report.find("#roster tbody tr", "unjudged").text.endswith("unknown")


def test_students_are_grouped_by_their_tests_and_their_output(report):
    assert len(report.texts(".mistake")) == 1
    report.find(".mistake summary", "fails negative, secret").click()
    report.wait_for(lambda: report.texts(".mistake .people a") == ["Ünsigned-1", "Ünsigned-2"])
    assert report.texts(".mistake mark") == ["-3", "7"]
    report.find(".mistake .link", "in the table").click()
    assert names(report) == ["Ünsigned-1", "Ünsigned-2"]


def test_the_table_sorts_filters_and_searches(report):
    report.find("#roster thead button", "Score").click()
    assert report.texts("#roster tbody td:last-child") == "held unknown 0 0 50 50 50 75 100 100".split()
    report.find("#roster thead button", "Score").click()
    assert names(report)[:3] == ["right", "twin", "small"]
    report.find("#filter option", "WA").click()
    assert len(names(report)) == 5
    report.find("#search").send_keys("UNSIGNED 2")
    assert (names(report), report.texts("#shown")) == (["Ünsigned-2"], ["1 of 10 students"])


def test_the_distribution_counts_known_scores_and_leads_to_the_students(report):
    assert report.texts(".bin .size") == ["2", "", "3", "1", "", "2", "", "", "", "", ""]
    assert report.texts(".tile b")[:2] == ["50", "53.13"]
    report.find(".bin", "30+").click()
    assert names(report) == ["small"]


def test_the_heat_map_has_a_cell_for_each_test_and_program(report):
    report.find("#tests .tabs button", "sum").click()
    assert report.texts(".heat .rate") == ["85%", "42%", "28%", "85%"]
    passes = report.evaluate("""[...document.querySelectorAll(".heat .AC")].map((path) =>
        [0, 1, 2, 3, 4, 5, 6].map((x) => path.isPointInFill(new DOMPoint(x + 0.5, 0.5)) ? "." : "x").join(""))""")
    assert passes == ["......x", "...xxxx", "..xxxxx", "......x"]
    report.find(".heat .cells").click()
    report.wait_for(lambda: report.texts("dialog[open] h2") == ["clamped"])


def test_a_submission_shows_its_source_and_its_compiler_messages(report):
    open_student(report, "typo")
    assert "a + c" in report.texts("dialog .source .marked")[0]
    report.find("dialog summary", "Compiler messages").click()
    assert "undeclared" in report.texts("dialog pre")[0]
    report.find("#previous").click()
    report.wait_for(lambda: report.texts("dialog[open] h2") == ["twin"])
    report.driver.back()
    report.wait_for(lambda: not report.texts("dialog[open]"))
    open_student(report, "small")
    assert "--reveal" in report.texts("dialog .note")[0]


def test_names_and_output_stay_text(report):
    open_student(report, MARKUP)
    assert report.texts("dialog .evidence .listing")[-1] == OUTPUT
    assert report.texts("img") == []
    report.find("dialog a", "Feedback page").click()
    report.wait_for(lambda: report.texts("h1") == [MARKUP])
    assert report.texts(".evidence .listing")[-1] == OUTPUT
    assert report.texts("img, script") == []


def test_reveal_shows_hidden_data_to_staff_and_not_to_students(browser, course):
    course("grade", "class", "--reveal", "--out", "revealed", exit=3)
    browser.open(course.folder / "revealed/report.html", "#student=small&problem=sum")
    assert browser.texts("dialog .evidence .listing")[0] == "-918273 1"
    pages = {page.name: page.read_text() for page in (course.folder / "revealed/feedback").iterdir()}
    assert len(pages) == 10
    assert [name for name, page in pages.items() if "91827" in page] == []
    assert [name for name, page in pages.items() if "twin" in page] == [feedback_file(course, "twin").name]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_pages_fit_a_phone_and_follow_its_colours(browser, course, scheme):
    for page in (course.folder / "results/report.html", feedback_file(course, MARKUP)):
        browser.open(page, width=360, scheme=scheme)
        assert browser.evaluate("document.documentElement.scrollWidth") <= 360
        red = browser.evaluate(r"Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0])")
        assert (red < 128) == (scheme == "dark")
        assert browser.evaluate("performance.getEntriesByType('resource').length") == 0


def test_a_thousand_students_are_drawn_as_they_are_needed(browser, course):
    course("grade", "class", "--shard", "1/1", "--out", "shard", exit=3)
    shard = json.loads((course.folder / "shard/results.json").read_text())
    shard["students"] = [{**student, "id": str(n), "name": f"student-{n}", "feedback_file": str(n)}
                         for n, student in enumerate(shard["students"] * 100)]
    shard["students"][0]["results"] = [json.loads(json.dumps(result)) for result in shard["students"][0]["results"]]
    shard["students"][0]["results"][1]["tests"][0].update(close=True, cpu_ms=950)
    course.write({"thousand.json": json.dumps(shard)})
    course("merge", "thousand.json", "--out", "thousand", exit=3)

    browser.open(course.folder / "thousand/report.html")
    assert browser.texts("#shown") == ["1,000 students"]
    assert browser.texts("#close-timings a") == ["student-0"]
    assert browser.evaluate("document.querySelectorAll('*').length") < 3000
    browser.find("#roster tbody tr:last-child")
    browser.wait_for(lambda: len(names(browser)) > 100)
    browser.find("#search").send_keys("999")
    assert names(browser) == ["student-999"]
