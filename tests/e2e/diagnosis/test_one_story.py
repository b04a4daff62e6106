"""The first thing that a student reads is the useful one, and nothing is said twice."""

import pytest

from harness import need, thorough

STRICT = "languages: {c: {flags: -Wall -Wextra -Werror -ansi -pedantic}}"


def c_main(*lines):
    """The given lines start at line 3."""
    return "#include <stdio.h>\nint main(void) {\n" + "\n".join(lines) + "\nreturn 0;\n}\n"


def findings(judge, tests, source, name="a.c", edits=0):
    judge.write({"problems/p/problem.yaml": tests, name: source})
    return judge.json("run", name, "--diagnosis-time", "120s", exit=1, env={"JUDGE_MOST_EDITS": str(edits)})["findings"]


def places(found):
    return [(one.get("line"), one["kind"]) for one in found]


@thorough
def test_the_cause_comes_before_the_line_that_printed(judge):
    found = findings(judge, 'tests: [{in: "3", out: "6"}, {in: "4", out: "10"}]', c_main(
        'int n, sum = 0; scanf("%d", &n);', "for (int i = 1; i < n; i++) sum += i;", 'printf("%d\\n", sum);'), edits=5)
    assert places(found) == [(4, "small-change"), (5, "printing-line")]


@thorough
def test_a_mistake_in_printing_is_one_finding_at_its_line(judge):
    found = findings(judge, 'tests: [{in: "2", out: "4.00"}]',
                     c_main('double x; scanf("%lf", &x);', 'printf("%f\\n", x * x);'))
    assert places(found) == [(4, "wrong-digits")]


@thorough
def test_a_trailing_space_and_its_small_change_are_one_finding(judge):
    [found] = findings(judge, 'compare: exact\ntests: [{in: "", out: "1\\n  2\\n"}]',
                       c_main('printf("1 ");', 'puts("\\n  2");'), edits=60)
    assert found["line"] == 3 and "One small change" in found["text"]
    assert found["text"].startswith('Do not print a space at the end of the line, after "1".')


@thorough
@pytest.mark.parametrize("test, lines, first", [
    ('{in: "ab", out: "ab"}', ["int c = 0;", "while (c != EOF) putchar(c = getchar());"], (4, "printed-eof")),
    ('{in: "4", out: "8"}', ['int n; if (scanf("%d", &n) != 1) return 1;', 'printf("%d\\n", 2 * n);', "return n;"],
     (5, "exit-code")),
    ('{in: "1,2", out: "3"}', ["int a = 0, b = 0;", 'scanf("%d，%d", &a, &b);', 'printf("%d\\n", a + b);'],
     (4, "lookalike-in-format")),
    ('{in: "", out: "sum: 3"}', ['printf("sum： %d\\n", 3);'], (3, "lookalike-output")),
    ('{in: "", out: "4294967297"}', ['printf("%I64d x\\n", 4294967297LL);'], (3, "windows-only-format")),
], ids=lambda value: value[1] if isinstance(value, tuple) else "")
def test_a_common_slip_in_c_is_put_in_plain_words(judge, test, lines, first):
    assert places(findings(judge, f"tests: [{test}]", c_main(*lines)))[0] == first


@pytest.mark.parametrize("source, line, words", [
    ("def main():\n    if 0:\n        print(1)\nmain()\n", None, "conditions and loops"),
    ("answer = 1\n", None, "Only what it prints is judged"),
    ("import sys\nprint(1, file=sys.stderr)\n", None, "only to standard error"),
])
def test_a_program_that_prints_nothing_is_told_why(judge, source, line, words):
    need("python3")
    first = findings(judge, 'tests: [{in: "", out: "1"}]', source, name="a.py")[0]
    assert first.get("line") == line and words in first["text"]


STRICT_ERRORS = {
    "scanf-without-address": c_main("int a = 0;", 'scanf("%d", a);'),
    "declaration-in-for": c_main('for (int i = 0; i < 1; i++) puts("");'),
    "declaration-after-code": c_main('puts("");', "int a = 1;", 'printf("%d", a);'),
    "variable-length-array": c_main("int n = getchar();", "int a[n];", 'scanf("%d", a);'),
    "line-comment": c_main("// nothing"),
    "missing-return": "int f(int a) { if (a) return 1; }\n" + c_main("f(1);"),
    "unused-variable": c_main("int a;"),
    "missing-include": c_main('printf("%f", sqrt(getchar()));'),
    "missing-main": "/* To do. */\n",
    "undeclared-function": c_main("prnt(1);"),
    "windows-only-format": c_main('printf("%I64d", 1L);'),
    "lookalike-in-format": c_main('printf("％d", 1);'),
    "wrong-format": c_main('printf("%s", 1.5);'),
}


def test_an_error_under_strict_flags_has_its_hint(judge):
    judge.write({"problems/course.yaml": STRICT, "problems/p/problem.yaml": 'tests: [{in: "", out: "1"}]',
                 **{f"class/{kind}/p.c": source for kind, source in STRICT_ERRORS.items()}})
    results = {student["id"]: student["results"][0] for student in judge.json("grade", "class", exit=0)["students"]}
    assert {kind: (result["verdict"], result["findings"][0]["kind"]) for kind, result in results.items()} == {
        kind: ("CE", kind) for kind in STRICT_ERRORS}
    assert "sqrt needs #include <math.h>." in results["missing-include"]["message"]


ROPE = 'tests: [{in: "7 1"}, {in: "11 3"}, {in: "31 2"}, {in: "8 2"}, {in: "127 4"}]\nreference: ref.c'


def rope(used):
    return c_main('int rope, wanted, good = 0, bad = 1000; scanf("%d %d", &rope, &wanted);',
                  "while (bad - good > 1) {", "int length = (good + bad) / 2;", f"int used = {used};",
                  "if (used <= rope) good = length; else bad = length;", "}", 'printf("%d\\n", good);')


@thorough
@pytest.mark.parametrize("used, lines", [("length * wanted", set()), ("length * wanted + wanted + 1", {6})])
def test_an_edit_that_only_fits_the_visible_tests_is_not_named(judge, used, lines):
    judge.write({"problems/p/ref.c": rope("length * wanted + wanted - 1")})
    found = findings(judge, ROPE, rope(used), edits=180)
    assert {one["line"] for one in found if one["kind"] == "small-change"} == lines
