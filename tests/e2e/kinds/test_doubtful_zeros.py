"""Work that another machine or a kinder reading would accept is passed or held, and plain mistakes are not."""

import pytest

from classroom import by_id, scores
from harness import need, thorough

CALL = '{call: "twice(2)", returns: "4"}'
JAVA = "class P {{ {} int twice(int n) {{ return {} * n; }} }}"
CLEARS = "import os\nos.system('cls' if os.name == 'nt' else 'clear')\nprint({})"
SWAPS = "void swap(int* a, int* b) { int c = *a; *a = *b; *b = c; }\nint main(void) {}"
CLASSES = {
    "method": ("python3", CALL, "p.py", {
        "method": ("class Solution:\n    def twice(self, n): return 2 * n", None),
        "both": ("class Other:\n    def twice(self): pass\ndef twice(): return 4", 0),
        "absent": ("def other(n): return 2 * n", 0)}),
    "clear": ("python3", '{in: "", out: "4"}', "p.py", {
        "right": (CLEARS.format(4), 100), "wrong": (CLEARS.format(5), 0), "raises": (CLEARS.format("1 / 0"), 0),
        "needs": (CLEARS.format("os.system('exit 4') >> 8"), None)}),
    "own swap": ("gcc", "{require: [swap]}", "p.c", {"own": (SWAPS, None), "none": ("int main(void) {}", 0)}),
    "default export": ("node", CALL, "p.mjs", {
        "object": ("export default { add: (a, b) => a + b, twice(n) { return this.add(n, n); } };", 100),
        "static": ("export default class P { static twice(n) { return 2 * n; } }", 100),
        "wrong": ("export default { twice: n => 3 * n };", 0),
        "method": ("export class P { twice(n) { return 2 * n; } }", None)}),
    "namespace": ("g++", CALL, "p.cpp", {
        "method": ("class Solution { public: int twice(int n) { return 2 * n; } };", None),
        "namespace": ("namespace mine { int twice(int n) { return 2 * n; } }", None),
        "used": ("namespace mine { int twice(int n) { return 3 * n; } }\nusing namespace mine;", 0)}),
    "instance": ("javac", CALL, "P.java", {
        "instance": (JAVA.format("", 2), 100), "wrong": (JAVA.format("static", 3), 0)}),
    "other flags": ("g++", '{in: "", out: "4"}', "p.cpp", {
        "later": ('#include <cstdio>\nconsteval int f() { return 4; }\nint main() { printf("%d", f()); }', None),
        "return": ('#include <cstdio>\nint f() { printf("4"); }\nint main() { f(); }', None)}),
}


@pytest.mark.parametrize("name", [pytest.param(name, marks=() if tool == "python3" else thorough)
                                  for name, (tool, *_) in CLASSES.items()])
def test_only_a_plain_mistake_gets_a_plain_zero(judge, name):
    tool, test, file, students = CLASSES[name]
    need(tool)
    judge.write({"problems/p/problem.yaml": f"tests: [{test}]",
                 **{f"class/{student}/{file}": source for student, (source, _) in students.items()}})
    result = judge.json("grade", "class", exit=0)
    assert scores(result) == {student: score for student, (_, score) in students.items()}
    if name == "clear":
        assert "denied" not in by_id(result)["wrong"]["results"][0]["message"]


@thorough
def test_a_suite_says_that_the_code_threw(judge):
    need("node")
    judge.write({"problems/p/problem.yaml": """
                     tests: [{suite: node --test --test-reporter=tap t.js, extra_files: t.js, case: takes}]""",
                 "problems/p/t.js": "require('node:test')('takes', () => require('./p.js').take());",
                 "p.js": "exports.take = () => { throw new Error('No item'); };"})
    assert judge.json("run", "p.js", "--no-diagnosis")["tests"][0]["message"] == "the code threw 'No item'"
