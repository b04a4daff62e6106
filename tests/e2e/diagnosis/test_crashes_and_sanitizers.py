"""Diagnosis names only what it saw, shows the values at a crash, keeps its time, and checks tests that pass."""

import pytest

from harness import need

ECHO = {"p/problem.yaml": 'tests: [{in: "1 2", out: "3"}]'}
OVERRUN = """\
    #include <stdio.h>
    int cell[10][4];
    int main(void) {
      int n, sum = 0;
      scanf("%d", &n);
      for (volatile int i = 0; i < n; i++) sum += cell[i][0] + i;
      printf("%d\\n", sum > 0);
    }
"""


def findings(judge, file, source, *options):
    judge.write({**ECHO, file: source})
    found = judge.json("run", file, "-p", "p", *options, exit=1)["findings"]
    return [(finding.get("line", 0), finding["kind"], finding.get("values", {})) for finding in found]


def c_main(body, before=""):
    return f'#include <stdio.h>\n{before}\nint main(void) {{\nint a, b; scanf("%d %d", &a, &b);\n{body}\n}}\n'


@pytest.mark.parametrize("source, first", [
    pytest.param(c_main('puts(ok(a) == 7 ? "3" : "0");', "int ok(int a) { }"), (2, "missing-return", {}), id="return"),
    pytest.param(c_main('printf("%lld\\n", (long long)(1e20 * a));'),
                 (5, "conversion-out-of-range", {"value": "1e+20", "type": "long long"}), id="cast"),
    pytest.param(c_main("char s[4]; s[0] = a;\nfor (int i = 0; i < 4; i++) putchar(s[i]);"),
                 (6, "unset-variable", {"function": "main"}), id="printing an unset value"),
    pytest.param(c_main('printf("%d\\n", first() + b);', "int a; int first(void) { return a; }"),
                 (4, "hidden-global", {"name": "a", "global_line": "2", "reading_line": "2"}), id="hidden global"),
    pytest.param(c_main('int last, v[2];\nfor (int i = 0; i < a; i++) last = v[i] = b;\n'
                        'printf("%d\\n", last + v[a]);'),
                 (7, "unset-variable", {"function": "main"}), id="a wrong guess of gcc's"),
])
def test_a_fault_in_c_is_found(judge, source, first):
    need("valgrind")
    line, kind, values = findings(judge, "a.c", source)[0]
    # GCC writes `long long int` for Clang's `long long`.
    assert (line, kind, {name: text.removesuffix(" int") for name, text in values.items()}) == first


def test_a_crash_shows_its_values_and_all_its_calls(judge):
    found = findings(judge, "a.c", c_main("return f(a);", """\
        int h(int n) { double x = 2.5; char c = 'k'; return (int)(x + c) / (n - 1); }
        int g(int n) { return h(n); }
        int f(int n) { return g(n); }"""))
    assert found[0] == (2, "division-by-zero", {})
    assert sorted(found[1][2]["variables"].split(", ")) == ["c = 'k'", "n = 1", "x = 2.5"]
    assert found[2:] == [(3, "caller", {}), (4, "caller", {"callers": "a.c:7"})]


def test_the_values_of_a_call_that_has_ended_are_not_shown(judge):
    found = findings(judge, "a.c", c_main("return f(b);", "int f(int n) { return n < 1 ? 0 : n / f(n - 1); }"))
    assert found[0] == (2, "division-by-zero", {}) and "n = 0" not in str(found)


def test_a_strict_standard_turns_no_probe_off(judge):
    judge.write({"problems/course.yaml": "languages: {c: {flags: -std=c11 -O2}}",
                 "problems/p/problem.yaml": 'limits: {time: 200ms}\ntests: [{in: "1 2", out: "3"}]',
                 "p.c": c_main('while (scanf("%d", &a)) b += a > 0;')})
    first = judge.json("run", "p.c", exit=1)["findings"][0]
    assert (first["line"], first["kind"]) == (5, "read-past-end")


@pytest.mark.parametrize("source, line, kind, values", [
    ("a = [4, 5]\ni = 2\nprint(a[i])", 0, "variables", {"variables": "a = [4, 5], i = 2"}),
    ("def f(x):\n    if x:\n        return 3\n    x = 1\nprint(f(0))", 4, "missing-return", {"function": "f"}),
    ("def f():\n    x = 3\ndef g():\n    pass\ny = f()\ng()\nprint(y + 1)", 2, "missing-return", {"function": "f"}),
    ("a = [3]\na = a.sort()\nprint(a[0])", 2, "result-is-none", {"function": "sort"}),
    ("a = [4, 3]\nsorted(a)\nprint(a[0])", 2, "result-discarded", {"function": "sorted"}),
])
def test_python_is_followed_as_it_runs(judge, source, line, kind, values):
    assert [found for found in findings(judge, "a.py", source) if found[1] == kind] == [(line, kind, values)]


def test_a_line_that_never_ran_is_not_named(judge):
    source = "a = [4]\nif not a:\n    sorted(a)\ndef f():\n    return None\nprint(f())"
    assert not {kind for _, kind, _ in findings(judge, "a.py", source)} & {"result-discarded", "missing-return"}


def test_a_called_function_that_gives_none_is_named(judge):
    judge.write({"p/problem.yaml": 'tests: [{call: "f(0)", returns: "1"}]', "a.py": "def f(x):\n    x += 1\n"})
    first = judge.json("run", "a.py", "-p", "p", exit=1)["findings"][0]
    assert (first["line"], first["kind"]) == (2, "missing-return")


@pytest.mark.parametrize("uses", ["", "uses SysUtils;"])
def test_a_runtime_error_of_pascal_gets_words_and_a_line(judge, uses):
    need("fpc")
    source = f"{uses} var a, b: longint;\nbegin\n  readln(a, b);\n  writeln(b div (a - 1));\nend.\n"
    assert findings(judge, "a.pas", source)[0] == (4, "division-by-zero", {} if uses else {"number": "200"})


def test_verbose_shows_warnings_and_a_diagnosis_that_ran_out_of_time(judge):
    judge.write({**ECHO, "a.c": c_main('if (&a == 1) puts("3");')})
    quiet, verbose = (judge("run", "a.c", "-p", "p", "--diagnosis-time", "1ms", *more, exit=1) for more in ([], ["-v"]))
    assert "comparison between pointer" in verbose.stdout and "comparison between pointer" not in quiet.stdout
    assert "could not run the program with checks: the time" in verbose.stderr and "could not" not in quiet.stderr
    assert "with its unit" in judge("run", "a.c", "-p", "p", "--diagnosis-time", "soon", exit=2).stderr


def test_sanitize_finds_a_fault_in_a_test_that_passed_and_changes_no_mark(judge):
    judge.write({"problems/p/problem.yaml": "tests: [{in: 5, out: 1}, {name: long, in: 11, out: 1}]",
                 "subs/ann/p.c": OVERRUN, "subs/bob/p.c": OVERRUN.replace("[10]", "[11]")})
    assert judge.json("run", "subs/ann/p.c", exit=0)["findings"] == []
    text = judge("run", "subs/ann/p.c", "--sanitize", exit=0).stdout
    assert text.index("AC accepted") < text.index("p.c:6") < text.index("Test long passed") < text.index("i = 10")
    assert "left 2 tests unchecked" in judge("run", "subs/bob/p.c", "--sanitize", "--diagnosis-time", "0.001ms").stderr
    ann, bob = judge.json("grade", "subs", "--sanitize", "--out", "out")["students"]
    assert ann["score"] == bob["score"] == 100
    assert ann["results"][0]["findings"][0]["line"] == 6 and bob["results"][0]["findings"] == []
    assert any("Index 10" in page.read_text() for page in (judge.folder / "out/feedback").glob("*.html"))


def test_sanitize_shows_a_hidden_test_only_when_revealed(judge):
    judge.write({"problems/p/problem.yaml": "tests: [{in: 5, out: 1}, {in: 11, out: 1, hidden: true}]", "p.c": OVERRUN})
    assert judge.json("run", "p.c", "--sanitize", exit=0)["findings"] == []
    assert judge.json("run", "p.c", "--sanitize", "--reveal", exit=0)["findings"][0]["line"] == 6
