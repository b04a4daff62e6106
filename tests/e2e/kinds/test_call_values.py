"""The values of calls are compared whole, and alike in every language."""

import pytest

from harness import need, succeeds, thorough, unavailable
from messages import Message, causes

FORMS = """
    reference: right.py
    compare: {absolute: 0.001}
    tests:
      - call: {python: "count('bab')", javascript: "count('bab')", java: 'count("bab")', cpp: 'count("bab")'}
      - call: {python: thirds(), javascript: thirds(), java: thirds(), cpp: thirds()}
      - setup: {python: n = 2, javascript: const n = 2, java: "int n = 2;", cpp: "int n = 2;"}
        call: {python: digits(n), javascript: digits(n), java: digits(n), cpp: digits(n)}
        returns: "{'2', 'a, b'}"
    """
RIGHT = """
    def count(text): return {c: text.count(c) for c in text}
    def thirds(): return [[1 / 3], [2 / 3]]
    def digits(n): return {str(n), "a, b"}
    """
# LAST stands for the last of the thirds.
SOURCES = {
    "a.py": ("python3", """
        from collections import Counter
        def count(text): return Counter(sorted(text))
        def thirds(): return [[0.3333], [LAST]]
        def digits(n): return frozenset(["a, b", str(n)])
        """),
    "a.js": ("node", """
        const count = () => ({a: 1, b: 2}), thirds = () => [[0.3333], [LAST]];
        function digits(n) { return new Set(["a, b", `${n}`]); }
        """),
    "A.java": ("javac", """
        import java.util.*;
        class A {
          static Map<Character, Integer> count(String text) { return new TreeMap<>(Map.of('a', 1, 'b', 2)); }
          static double[][] thirds() { return new double[][] {{0.3333}, {LAST}}; }
          Set<String> digits(int n) { return Set.of("a, b", "" + n); }
        }
        """),
    "a.cpp": ("g++", """
        #include <map>
        #include <set>
        #include <string>
        #include <vector>
        using namespace std;
        map<char, int> count(string) { return {{'a', 1}, {'b', 2}}; }
        vector<vector<double>> thirds() { return {{0.3333}, {LAST}}; }
        set<string> digits(int n) { return {"a, b", to_string(n)}; }
        """),
}


@pytest.mark.parametrize("name", [name if name == "a.py" else pytest.param(name, marks=thorough) for name in SOURCES])
def test_one_answer_serves_every_language_and_the_first_difference_is_named(judge, name):
    tool, source = SOURCES[name]
    need(tool)
    judge.write({"problems/p/problem.yaml": FORMS, "problems/p/right.py": RIGHT,
                 name: source.replace("LAST", "0.6667")})
    judge("pack", "--out", "kit", exit=0)
    result = judge.json("run", name, "--problems", "kit/problems")
    assert result["verdict"] == "AC", result
    judge.write({name: source.replace("LAST", "0.7")})
    tests = judge.json("run", name, "--no-diagnosis")["tests"]
    assert [causes(test) for test in tests] == [
        [], [Message("wrong-value", difference="at [1][0], expected 0.6666666666666666, got 0.7")], []]
    assert [one["text"] for one in tests[1]["evidence"]["asked"] if one["label"].startswith("call")] == ["thirds()"]


def test_a_language_without_a_form_is_told_which_have_one(judge):
    judge.write({"problems/p/problem.yaml": "tests: [{call: {java: f(), cpp: f()}, returns: 1}]", "a.py": "f = 1"})
    assert causes(judge.json("run", "a.py")) == [Message("unsupported-language", languages="cpp or java")]


@thorough
def test_an_object_without_a_print_is_compared_by_its_fields(judge):
    need("javac")
    box = "class Box { private int n; Box(int n) { this.n = n; } static Box make() { return new Box(%d); } }"
    judge.write({"problems/p/problem.yaml": "reference: Box.java\ntests: [{call: make()}]",
                 "problems/p/Box.java": box % 1,
                 "class/ann/p.py": "class Box: pass\ndef make():\n  box = Box()\n  box.n = 1\n  return box",
                 "class/bob/p/Box.java": box % 2})
    ann, bob = (student["results"][0] for student in judge.json("grade", "class")["students"])
    assert ann["verdict"] == "AC" and causes(bob) == [Message("wrong-value", difference="at .n, expected 1, got 2")]


@thorough
def test_arrays_and_tables_are_compared_beyond_their_print(judge):
    if not succeeds("/usr/bin/python3", "-c", "import numpy, pandas"):
        unavailable("python3-numpy and python3-pandas are not installed")
    right = """
        import numpy as np, pandas as pd
        def table(): return pd.DataFrame({"x": [None if i == 50 else float(i) for i in range(100)]}).fillna(0)
        def squares(): return np.arange(2000) ** 2
        def mean(): return np.float64(0.5)
        """
    judge.write({"problems/course.yaml": "languages: {python: {tool: /usr/bin/python3}}\nsmall_changes: none",
                 "problems/p/right.py": right, "problems/p/problem.yaml": """
                     reference: right.py
                     limits: {time: 10s}
                     tests: [{call: table()}, {call: squares()}, {call: mean(), returns: 0.5}]
                     """,
                 "wrong.py": right.replace(".fillna(0)", "").replace("** 2", "** 2 * (np.arange(2000) != 900)")})
    judge("pack", "--out", "kit", exit=0)
    judge("run", "problems/p/right.py", "--problems", "kit/problems", exit=0)
    table, squares, mean = judge.json("run", "wrong.py", "--no-diagnosis")["tests"]
    assert causes(table) == [Message("wrong-value", difference="at .values['x'][50], expected 0.0, got nan")]
    assert causes(squares) == [Message("wrong-value", difference="at [900], expected 810000, got 0")]
    assert mean["verdict"] == "AC"
    shown = table["evidence"]["output"]
    assert shown["text"][shown["mark"]:].startswith("nan")


def test_exact_compares_the_print_and_a_pattern_is_called_one(judge):
    judge.write({"a.py": "def f(): return {'b': 1, 'a': 2}", "problems/p/problem.yaml": """
        tests:
          - {call: f(), returns: "{'a': 2, 'b': 1}", compare: exact}
          - {call: f() or 1, returns: '^x+', compare: regex}
        """})
    ordered, pattern = judge.json("run", "a.py", "--no-diagnosis")["tests"]
    assert ordered["verdict"] == "WA" and pattern["message"].endswith("does not fit the regular expression ^x+")
