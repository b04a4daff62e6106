"""A forbidden name in a student's own checks, which the tests never run, gives no plain 0."""

import pytest

from classroom import scores
from harness import need, thorough

RULE = "{forbid: [abs, math], gate: true}"
CALL = '{call: "size(-2)", returns: "2"}'
PYTHON = "def size(n):\n    '''\n    >>> size(-1) == abs(-1)\n    '''\n    return max(n, -n)\n"
C = "#include <stdlib.h>\nint size(int n) { return n < 0 ? -n : n; }\n"
JAVASCRIPT = "const size = n => n < 0 ? -n : n;\n"
JAVA = "class P {{ static int size(int n) {{ return {}; }} public static void main(String[] w) {{ Math.abs(1); }} }}"
RUST = 'fn main() {{ println!("{{}}", {}); }}\n#[cfg(test)]\nmod tests {{ #[test] fn same() {{ (-2i32).abs(); }} }}\n'
CLASSES = {
    "python3": (CALL, "p.py", {
        "examples": (PYTHON, 100),
        "guard": (PYTHON + "if __name__ == '__main__':\n    wanted = abs(-1)\n    assert size(-1) == wanted", None),
        "main": ("import math\n" + PYTHON + "def main(): print(math.fabs(-1))\nmain()", None),
        "test": (PYTHON + "class Checks:\n    def test_size(self): assert size(-1) == abs(-1)", None),
        "helper": ("def helper(n): return abs(n)\ndef size(n): return helper(n)", 0),
        "alias": ("size = abs", 0)}),
    "gcc": (CALL, "p.c", {"main": (C + "int main(void) { return size(-1) != abs(-1); }", None),
                          "used": ("#include <stdlib.h>\nint size(int n) { return abs(n); }", 0)}),
    "node": (CALL, "p.js", {"guard": (JAVASCRIPT + "if (require.main === module) {\n  Math.abs(-1);\n}", None),
                            "used": ("module.exports = {\n  size: n => Math.abs(n)\n};", 0)}),
    "javac": (CALL, "P.java", {"main": (JAVA.format("n < 0 ? -n : n"), None), "used": (JAVA.format("Math.abs(n)"), 0)}),
    "rustc": ('{in: "", out: "2"}', "p.rs", {"tests": (RUST.format("2"), 100),
                                             "after": (RUST.format("f()") + "fn f() -> i32 { (-2i32).abs() }", 0)}),
}


@pytest.mark.parametrize("tool", [pytest.param(tool, marks=() if tool == "python3" else thorough) for tool in CLASSES])
def test_only_tested_code_breaks_a_rule_for_certain(judge, tool):
    need(tool)
    test, name, students = CLASSES[tool]
    judge.write({"problems/p/problem.yaml": f"tests: [{test}, {RULE}]",
                 **{f"class/{student}/{name}": source for student, (source, _) in students.items()}})
    assert scores(judge.json("grade", "class", exit=0)) == {student: score for student, (_, score) in students.items()}
