"""A hand-in that is a whole term's repository: last week's folder has namesakes of the work's helpers and data."""

import pytest

from classroom import scores
from harness import need, thorough

C_RATE = '#include "rate.h"\nint rate(void) {{ return BASE + {}; }}'
C_MAIN = '#include <stdio.h>\nint cost(int);\nint main(void) { int n; scanf("%d", &n); printf("%d", cost(n)); }'
MEAN = "import statistics\ndef cost(n): return n * statistics.mean([1, 3])"
LANGUAGES = {
    # The work, its program, and a helper that adds a number to what the data file holds.
    "python": ("python3",
               {"cart.py": "import random, rate\ndef cost(n): return n * rate.rate() + random.randrange(1)"},
               {"main.py": "from cart import cost\nprint(cost(int(input())))"},
               lambda n: {"rate.py": f"def rate(): return int(open('base.txt').read()) + {n}", "base.txt": str(n)}),
    "javascript": ("node", {"cart.js": "const {rate} = require('./rate');\nexports.cost = n => n * rate();"},
                   {"main.js": "console.log(require('./cart').cost(+require('fs').readFileSync(0)));"},
                   lambda n: {"rate.js": f"exports.rate = () => +require('fs').readFileSync('base.txt') + {n};",
                              "base.txt": str(n)}),
    "c": ("gcc", {"cart.c": '#include "rate.h"\nint cost(int n) { return n * rate(); }'},
          {"main.c": C_MAIN},
          lambda n: {"rate.c": C_RATE.format(n), "rate.h": f"#define BASE {n}\nint rate(void);"}),
    "cpp": ("g++", {"cart.cpp": '#include "rate.h"\nint cost(int n) { return n * rate(); }'},
            {"main.cpp": C_MAIN},
            lambda n: {"rate.cpp": C_RATE.format(n), "rate.h": f"#define BASE {n}\nint rate();"}),
    "java": ("javac", {"Cart.java": "class Cart { static int cost(int n) { return n * Rate.rate(); } }"},
             {"Main.java": """public class Main { public static void main(String[] words) {
                  System.out.println(Cart.cost(new java.util.Scanner(System.in).nextInt())); } }"""},
             lambda n: {"Rate.java": f"class Rate {{ static int rate() {{ return {2 * n}; }} }}"}),
}
UNITS = {
    "python": {"t.py": "from cart import cost\ndef test_cost(): assert cost(3) == 6"},
    "cpp": {"t.cpp": '#include <doctest/doctest.h>\nint cost(int);\nTEST_CASE("cost") { CHECK(cost(3) == 6); }'},
    "java": {"T.java": """public class T { @org.junit.Test public void cost() {
                 org.junit.Assert.assertEquals(6, Cart.cost(3)); } }"""},
}


def under(folder, files):
    return {f"{folder}/{name}": text for name, text in files.items()}


def case(language, kind):
    is_quick = language == "python" and kind in ("unit", "call")
    return pytest.param(language, kind, marks=() if is_quick else thorough)


@pytest.mark.parametrize("language, kind", [
    *(case(language, kind) for language in LANGUAGES for kind in ("io", "driver", "call")),
    *(case(language, "unit") for language in UNITS),
    *(case("python", kind) for kind in ("examples", "command", "suite"))])
def test_the_folder_of_the_work_comes_first(judge, language, kind):
    tool, work, program, helper = LANGUAGES[language]
    need(tool)
    problem = {
        "io": 'tests: [{in: "3", out: "6"}]',
        "driver": f'provided: [{next(iter(program))}]\ntests: [{{in: "3", out: "6"}}]',
        "call": 'tests: [{call: "cost(3)", returns: "6"}]',
        "unit": f"reference: ref\ntests: [{{unit: {next(iter(UNITS.get(language, [''])))}}}]",
        "examples": "reference: ref\ntests: [{unit: ref/cart.py, framework: python-doctest}]",
        "suite": 'reference: ref\ntests: [{suite: "echo 3 | python3 main.py | grep -qx 6 && echo ok || echo not ok"}]',
        "command": 'reference: ref\ntests: [{command: "echo 3 | python3 main.py", out: "6"}]'}[kind]
    own = {**work, **(program if kind in ("io", "command", "suite") else {})}
    reference = {**own, **helper(1)}
    if kind == "examples":
        reference["cart.py"] = 'def cost(n):\n    """\n    >>> cost(3)\n    6\n    """\n    return 2 * n'
    files = under("problems/cart", {"problem.yaml": problem, **program, **UNITS.get(language, {}),
                                    **under("ref", reference)})
    for student, (right, other) in {"right": (1, 5), "wrong": (5, 1)}.items():
        old = {**helper(other), **({"random.py": "print('dice')"} if language == "python" else {})}
        this_week = under("hw3", {**own, **helper(right)})
        files |= under(f"class/{student}", {**this_week, **under("hw2", old), **under("hw4", old)})
        files |= under(f"class/{student}-top", {**this_week, **helper(other)})
    judge.write(files)
    assert scores(judge.json("grade", "class", "--layout", "folders", exit=0)) == {
        "right": 100, "right-top": 100, "wrong": 0, "wrong-top": 0}


def test_two_folders_that_may_each_be_the_work_hold_a_loss(judge):
    need("python3")
    cost = "from rate import RATE\ndef cost(n): return n * RATE"
    judge.write({"problems/cart/problem.yaml": 'tests: [{call: "cost(3)", returns: "6"}]',
                 **under("class/twice", {"hw2/cart.py": "def cost(n): return 0",
                                         "hw3/cart.py": "def cost(n): return 2 * n"}),
                 **under("class/hidden", {"basics/statistics.py": "print(1)", "shop/cart.py": MEAN}),
                 **under("class/unnamed", {"hw2/a.py": "import rate", "hw2/rate.py": "RATE = 5",
                                           "hw3/b.py": cost, "hw3/rate.py": "RATE = 2"})})
    assert set(scores(judge.json("grade", "class", "--layout", "folders", exit=0)).values()) <= {100, None}


def test_a_provided_file_replaces_the_copy_beside_the_work(judge):
    need("python3")
    judge.write({"problems/cart/problem.yaml": 'provided: [rate.py]\ntests: [{in: "", out: "2"}]',
                 "problems/cart/rate.py": "RATE = 2", "class/one/notes.txt": "",
                 **under("class/one/hw3", {"cart.py": "import rate\nprint(rate.RATE)", "rate.py": "RATE = 5"})})
    assert scores(judge.json("grade", "class", "--layout", "folders", exit=0)) == {"one": 100}


@thorough
def test_a_hold_names_the_file_that_was_used(judge):
    need("javac")
    cart = "public class Cart {{ static int cost(int n) {{ return {}; }} }}"
    judge.write({"problems/cart/problem.yaml": "reference: ref\ntests: [{unit: CartTest.java}]",
                 "problems/cart/ref/Cart.java": cart.format("2 * n"),
                 "problems/cart/CartTest.java": "import org.junit.*;\npublic class CartTest {\n"
                 "@Test public void none() { Assert.assertEquals(0, Cart.cost(0)); }\n"
                 "@Test public void one() { Assert.assertEquals(2, Cart.cost(1)); } }",
                 "class/one/Cart.java": cart.format("n"), "class/one/starter/Cart.java": cart.format("-1")})
    [student] = judge.json("grade", "class", "--layout", "folders", exit=0)["students"]
    assert student["results"][0]["automatic_score"] == 50
    assert [note["values"]["file"] for note in student["notes"] if note["kind"] == "same-definition"] == ["Cart.java"]
