"""The CI formats, each read by a parser that is not ours."""

import json
import re
import subprocess

import pytest

from harness import SUM_C, need, need_module

html5lib = need_module("html5lib")
junitparser = need_module("junitparser")

PROBLEM = """
    tests:
      - {name: sample, in: "1 2", out: "3", sample: true}
      - group: small
        points: 30
        tests: [{name: zero, in: "0 0", out: "0"}, {name: negative, in: "-5 2", out: "-3"}]
      - group: secret
        points: 70
        score: all
        hidden: true
        tests: [{name: a, in: "-918273 1", out: "-918272"}, {name: b, in: "4 4", out: "8"}]
"""

# Right unless a number is negative. Then it prints its input and whatever could break a report.
NOISY_C = r"""
    #include <stdio.h>
    int main(void) {
      long a, b;
      if (scanf("%ld %ld", &a, &b) != 2) return 1;
      if (a >= 0) return printf("%ld\n", a + b) < 0;
      const char noise[] = "::error::forged\n  ::add-mask::x\r::warning::y\n##[error]forged 100%0A\n"
                           "```\n</failure>]]><img src=x> | [a](b) \x1b[31m\xff\0\n";
      fwrite(noise, 1, sizeof noise - 1, stdout);
      fwrite(noise, 1, sizeof noise - 1, stderr);
      printf("%ld\n", a);
    }
"""

UNCOMPILABLE_C = "int main(void) {\n  int a = 1;\n  return a + missing;\n}\n"


@pytest.fixture
def course(judge):
    judge.write({"problems/sum/problem.yaml": PROBLEM, "noisy.c": NOISY_C, "right.c": SUM_C})
    return judge


def runner_commands(log):
    """The commands that a GitHub runner obeys in a job's output, as (name, properties, message)."""
    def unescape(text):
        return re.sub("%(25|0A|0D|3A|2C)", lambda match: chr(int(match[1], 16)), text)

    commands, resume_token = [], None
    for line in re.split("\r\n|\r|\n", log):
        match = re.match(r"\s*::([^ :]+) ?(.*?)::(.*)", line) or re.search(r"##\[([^ \]]+) ?(.*?)\](.*)", line)
        if not match:
            continue
        if resume_token:
            resume_token = None if match[1] == resume_token else resume_token
        elif match[1] == "stop-commands":
            resume_token = match[3]
        else:
            pairs = (pair.split("=", 1) for pair in match[2].split(",") if pair)
            commands.append((match[1], {key: unescape(value) for key, value in pairs}, unescape(match[3])))
    assert resume_token is None, "later steps' commands would be ignored"
    return commands


def junit_cases(xml):
    """{(suite, case): case}, after checking that the names are unique and the totals are right."""
    report = junitparser.JUnitXml.fromstring(xml.encode())
    cases = {(case.classname, case.name): case for suite in report for case in suite}
    kinds = [type(result) for case in cases.values() for result in case.result]
    assert (report.tests, report.failures, report.errors, report.skipped) == (
        len(cases), kinds.count(junitparser.Failure), kinds.count(junitparser.Error), kinds.count(junitparser.Skipped))
    return cases


def outcomes(cases):
    return {key: type(case.result[0]).__name__ if case.result else "Passed" for key, case in cases.items()}


def rendered(markdown):
    """As GitHub's own Markdown parser sees it, with raw HTML let through so that any would show."""
    need("cmark-gfm")
    html = subprocess.run(["cmark-gfm", "--unsafe", "-e", "table", "-e", "autolink", "-e", "strikethrough"],
                          input=markdown, capture_output=True, encoding="utf-8", check=True).stdout
    page = html5lib.parseFragment(html, namespaceHTMLElements=False)
    ours = {"h2", "h3", "p", "pre", "code", "table", "thead", "tbody", "tr", "th", "td"}
    assert {element.tag for element in page.findall(".//*")} <= ours
    return page


def table_rows(page):
    return [["".join(cell.itertext()) for cell in row] for row in page.findall(".//tbody/tr")]


def test_junit_has_a_case_for_each_test(course):
    cases = junit_cases(course("run", "noisy.c", "--format", "junit", exit=1).stdout)
    assert outcomes(cases) == {
        ("sum", "sample"): "Passed", ("sum.small", "small/zero"): "Passed", ("sum.small", "small/negative"): "Failure",
        ("sum.secret", "secret/a"): "Failure", ("sum.secret", "secret/b"): "Skipped"}
    failure = cases["sum.small", "small/negative"].result[0]
    assert failure.message.startswith("WA")
    assert "-5 2" in failure.text and "::error::forged" in failure.text and "</failure>]]>" in failure.text


@pytest.mark.parametrize("name", ["junit", "github", "markdown", "gradescope"])
def test_output_is_no_command_and_hidden_data_stays_hidden(course, name):
    summary = course.folder / "summary.md"
    summary.touch()
    done = course("run", "noisy.c", "--format", name, exit=1, env={"GITHUB_STEP_SUMMARY": str(summary)})
    assert "forged" in done.stdout
    titles = [properties.get("title") for _, properties, _ in runner_commands(done.stdout + done.stderr)]
    assert titles == (["sum.small: small/negative"] if name == "github" else [])
    assert "91827" not in done.stdout + done.stderr + summary.read_text()
    assert not re.search("[\x00-\x08\x0b-\x1f]", done.stdout)


def test_markdown_keeps_output_as_text(course):
    page = rendered(course("run", "noisy.c", "--format", "markdown", exit=1).stdout)
    assert page.find("h2").text == "sum: wrong answer, 15/100 points"
    assert ["❌", "sum.small", "1/2 passed, 15/30 points"] in table_rows(page)
    assert "<img src=x> | [a](b)" in page.find("pre/code").text


def test_github_annotates_the_line_by_its_path_in_the_repository(course):
    course.write({"checkout/.git/HEAD": "", "checkout/week 1, a:b/sum.c": UNCOMPILABLE_C, "summary.md": "earlier\n"})
    done = course("run", "sum.c", "--format", "github", exit=1, cwd=course.folder / "checkout/week 1, a:b", env={
        "GITHUB_WORKSPACE": str(course.folder), "GITHUB_STEP_SUMMARY": str(course.folder / "summary.md")})
    [(level, properties, message)] = runner_commands(done.stdout)
    assert level == "error"
    assert properties == {"file": "week 1, a:b/sum.c", "line": "3", "col": "14", "title": "sum: compile"}
    assert "missing" in message
    summary = (course.folder / "summary.md").read_text()
    assert summary.startswith("earlier\n")
    assert rendered(summary).find("h2").text == "sum: compile error, 0/100 points"


def test_github_annotates_the_line_of_a_crash(course):
    course.write({"sum.py": "a, b = map(int, input().split())\nassert a >= 0\nprint(a + b)\n"})
    [(_, properties, _)] = runner_commands(course("run", "sum.py", "--format", "github", exit=1).stdout)
    assert (properties["file"], properties["line"]) == ("sum.py", "2")


def test_an_accepted_submission_has_nothing_to_annotate(course):
    assert runner_commands(course("run", "right.c", "--format", "github", exit=0).stdout) == []
    cases = junit_cases(course("run", "right.c", "--format", "junit", exit=0).stdout)
    assert set(outcomes(cases).values()) == {"Passed"}


def test_gradescope_scores_each_group(course):
    results = json.loads(course("run", "noisy.c", "--format", "gradescope", exit=1).stdout)
    assert (results["score"], results["output_format"]) == (15, "text")
    assert [(test["name"], test["score"], test["max_score"], test["status"]) for test in results["tests"]] == [
        ("sum", 0, 0, "passed"), ("small", 15, 30, "failed"), ("secret", 0, 70, "failed")]
    assert {test["output_format"] for test in results["tests"]} == {"text"}


def test_a_judge_error_is_an_error_and_never_a_zero(course):
    course.write({"problems/sum/problem.yaml": "reference: broken.c\ntests: [{in: 1 2}]\n",
                  "problems/sum/broken.c": UNCOMPILABLE_C})
    cases = junit_cases(course("run", "right.c", "--format", "junit", exit=3).stdout)
    assert list(outcomes(cases).values()) == ["Error"]
    results = json.loads(course("run", "right.c", "--format", "gradescope", exit=3).stdout)
    assert "score" not in results and results["tests"] == [{"name": "NOT GRADED: the judge failed", "status": "failed"}]


def test_a_class_in_each_format(course):
    odd = "<b>x|*y* www.example.org ##[error]z"
    course.write({f"class/{odd}/sum.c": NOISY_C, "class/right/sum.c": SUM_C,
                  **{f"class/student-{n:02}/sum.c": UNCOMPILABLE_C for n in range(12)}})

    xml = course("grade", "class", "--format", "junit", exit=0).stdout
    found = outcomes(junit_cases(xml))
    assert (len(found), found["right", "sum"], found[odd, "sum"]) == (14, "Passed", "Failure")

    markdown = course("grade", "class", "--format", "markdown", exit=0).stdout
    assert ["❌", odd, "15/100 points"] in table_rows(rendered(markdown))
    assert runner_commands(xml + markdown) == []

    commands = runner_commands(course("grade", "class", "--format", "github", exit=0).stdout)
    assert [name for name, _, _ in commands] == ["error"] * 10 + ["notice"]
    assert (commands[0][1]["file"], commands[0][1]["line"]) == ("class/student-00/sum.c", "3")


@pytest.mark.parametrize("output", ["text", "json", "junit", "markdown"])
def test_no_name_and_no_output_becomes_a_command(course, output):
    names = ["::error::forged", "a##[error]forged"]
    course.write({f"class/{name}/sum.c": NOISY_C for name in names} | {f"{name}.c": NOISY_C for name in names})
    graded = course("grade", "class", "--format", output, exit=0)
    ran = [course("run", f"{name}.c", "--format", output, exit=1) for name in names]
    refused = course("grade", "gone\n" + "".join(names), exit=2)
    for done in [graded, *ran, refused]:
        assert runner_commands(done.stdout + done.stderr) == []
    assert "forged" in graded.stdout and "forged" in refused.stderr
    if output == "json":
        assert [student["id"] for student in json.loads(graded.stdout)["students"]] == names


def test_verify_in_each_format(course):
    course.write({"problems/sum/problem.yaml": 'reference: sum.c\ntests: [{in: "1 2", out: "4"}]\n',
                  "problems/sum/sum.c": SUM_C})
    assert "Failure" in outcomes(junit_cases(course("verify", "--format", "junit", exit=1).stdout)).values()
    assert "❌" in [row[0] for row in table_rows(rendered(course("verify", "--format", "markdown", exit=1).stdout))]
    commands = runner_commands(course("verify", "--format", "github", exit=1).stdout)
    assert ("error", "problems/sum/problem.yaml") in [(name, place.get("file")) for name, place, _ in commands]
