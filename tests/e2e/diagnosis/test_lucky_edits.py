"""A small change is named only on evidence beyond its passing a few tests."""

import pytest

from harness import need, thorough

pytestmark = thorough


def changes(judge, files, source, edits=200):
    judge.write({"problems/course.yaml": "small_changes: fix", **files})
    result = judge.json("run", source, "--diagnosis-time", "120s", exit=1, env={"JUDGE_MOST_EDITS": str(edits)})
    return [(found["line"], found["text"]) for found in result["findings"] if found["kind"] == "small-change"]


def in_c(*lines):
    """The given lines start at line 3."""
    return '#include <stdio.h>\nint main(void) { int n; scanf("%d", &n);\n' + "\n".join(lines) + "\n}\n"


@pytest.mark.parametrize("name, function", [("p.c", "int f(int a, int b) {\n return %s;\n}"),
                                            ("p.py", "def f(a, b):\n return %s")], ids=["c", "python"])
def test_the_reference_is_asked_about_calls_near_the_visible_ones(judge, name, function):
    need("python3")
    # In these calls the second argument is the larger, so a reference that takes it alone gives the same.
    files = {"problems/p/problem.yaml": f'reference: {name}\ntests: [{{call: "f(1, 4)"}}, {{call: "f(20, 30)"}}]',
             name: function % "a"}
    assert [line for line, _ in changes(judge, {**files, f"problems/p/{name}": function % "b"}, name)] == [2]
    assert changes(judge, {f"problems/p/{name}": function % "b + (a - b) * (a > b)"}, name) == []


def test_a_true_edit_of_a_function_is_kept_however_rare(judge):
    need("python3")
    [(line, text)] = changes(judge, {
        "problems/p/problem.yaml": 'reference: p.py\ntests: [{call: "odd([3, 9, 4, 7])"}, {call: "odd([8, 2])"}]',
        "problems/p/p.py": "def odd(xs):\n    return sum(x % 2 for x in xs)",
        "p.py": "def odd(xs):\n    return sum(x // 2 for x in xs)"}, "p.py")
    assert line == 2 and "x % 2" in text


@pytest.mark.parametrize("numbers, lines", [([3], []), ([3, 5, 8], [3])])
def test_without_a_reference_a_rarer_edit_needs_more_answers(judge, numbers, lines):
    tests = ", ".join(f'{{in: "{n}", out: "{n + 7}"}}' for n in numbers)
    files = {"problems/p/problem.yaml": f"tests: [{tests}]", "p.c": in_c('printf("%d\\n", n - 7);')}
    found = changes(judge, files, "p.c")
    assert [line for line, _ in found] == lines


def test_without_a_reference_two_lines_that_would_each_do_are_not_named(judge):
    tests = ", ".join(f'{{in: "{n}", out: "{n + 8}"}}' for n in (3, 5, 8))
    source = in_c("n = n + 3;", "n = n + 4;", 'printf("%d\\n", n);')
    assert changes(judge, {"problems/p/problem.yaml": f"tests: [{tests}]", "p.c": source}, "p.c") == []


def test_an_edit_that_mends_the_first_of_two_faults_is_named_if_the_reference_agrees(judge):
    def program(bound, word):
        return in_c("int sum = 0;", f"for (int i = 1; i {bound} n; i++) sum += i;", f'printf("%d {word}\\n", sum);')

    tests = "tests: [%s]" % ", ".join(f'{{in: "{n}", out: "{n * (n + 1) // 2} in all"}}' for n in (2, 9, 40))
    files = {"problems/p/right.c": program("<=", "in all"), "p.c": program("<", "altogether")}
    [(line, text)] = changes(judge, {**files, "problems/p/problem.yaml": "reference: right.c\n" + tests}, "p.c")
    assert line == 4 and "more of this test's output right" in text
    assert changes(judge, {"problems/p/problem.yaml": tests}, "p.c") == []


def test_the_answer_of_another_test_is_not_taken_for_a_prompt(judge):
    judge.write({"p.c": in_c('puts("Yes");', 'puts("No");')})
    for other, is_prompt in [("Yes", True), ("No", False)]:
        judge.write({"problems/p/problem.yaml": f'tests: [{{in: "1", out: "Yes"}}, {{in: "2", out: "{other}"}}]'})
        found = judge.json("run", "p.c", exit=1, env={"JUDGE_MOST_EDITS": "0"})["findings"]
        assert (found[0]["kind"] == "prompt-or-label") == is_prompt
