"""Right work in an unusual form earns its points, and wrong work that looks right does not."""

from harness import need, thorough


def scores(judge):
    return {student["id"]: student["score"] for student in judge.json("grade", "class", exit=0)["students"]}


def test_a_string_is_not_the_number_that_it_prints_like(judge):
    need("node")
    judge.write({
        "problems/p/problem.yaml": 'reference: p.js\ntests: [{call: "half(3)", returns: "1.5"}, {call: "digits(15)"}]',
        "problems/p/p.js": "const half = (n) => n / 2, digits = (n) => String(n);",
        "class/right/p.js": "const half = (n) => n / 2, digits = (n) => `${n}`;",
        "class/string/p.js": "const half = (n) => (n / 2).toFixed(1), digits = (n) => `${n}`;"})
    assert scores(judge) == {"right": 100, "string": 50}
    assert 'returned "1.5"' in judge.json("run", "class/string", "--no-diagnosis", exit=1)["message"]


def test_a_lambda_under_the_name_meets_a_rule(judge):
    judge.write({"problems/p/problem.yaml": "tests: [{require: [largest]}]",
                 "class/arrow/p.js": "const largest = a => a[0];", "class/brackets/p.js": "let largest = (a) => a[0];",
                 "class/lambda/p.py": "largest = lambda a: a[0]", "class/variable/p.js": "const largest = (1 + 2);",
                 "class/method/p.py": "class A:\n    def largest(self): pass\nA().largest()"})
    assert scores(judge) == {"arrow": 100, "brackets": 100, "lambda": 100, "method": None, "variable": 0}


def test_a_script_that_tries_the_program_out_is_not_the_program(judge):
    need("python3")
    work = "import sys\ndef twice(n):\n    return 2 * n\nif __name__ == '__main__':\n    print(2 * int(*sys.stdin))\n"
    trial = "from twice import twice\nassert twice(1) == 2\n"
    judge.write({"problems/twice/problem.yaml": 'tests: [{in: "4", out: "8"}]', "class/check/twice.py": work,
                 "class/check/check.py": trial, "class/main/twice.py": work, "class/main/main.py": trial,
                 "class/run/twice.py": work.replace("2 * int(*sys.stdin)", "input('try: ')"),
                 "class/run/reader.py": "def read():\n    return int(input())\n",
                 "class/run/run.py": "import reader, twice\nprint(twice.twice(reader.read()))\n"})
    assert scores(judge) == {"check": 100, "main": None, "run": 100}


@thorough
def test_java_beside_a_scratch_test_class_or_in_several_packages_is_no_zero(judge):
    need("javac")
    box = "public class Box { public int size() { return 1; } }"
    judge.write({
        "problems/box/problem.yaml": "reference: Box.java\ntests: [{unit: BoxTest.java}]", "problems/box/Box.java": box,
        "problems/box/BoxTest.java": """
            import org.junit.*;
            public class BoxTest { @Test public void size() { Assert.assertEquals(1, new Box().size()); } }
            """,
        "class/scratch/Box.java": box,
        "class/scratch/Test.java": "public class Test { public static void main(String[] a) { new Box(); } }",
        "class/packages/me/Box.java": "package me;\n" + box.replace("return", "new me.err.Empty(this); return"),
        "class/packages/me/err/Empty.java": "package me.err;\npublic class Empty { public Empty(me.Box box) {} }"})
    assert scores(judge) == {"packages": None, "scratch": 100}


def test_a_module_that_reads_the_input_is_not_the_program(judge):
    need("node")
    reader = "exports.read = () => Number(require('fs').readFileSync(0, 'utf8'));"
    judge.write({"problems/twice/problem.yaml": 'tests: [{in: "4", out: "8"}]',
                 "class/right/io.js": reader, "class/right/app.js": "console.log(2 * require('./io.js').read());",
                 "class/wrong/io.js": reader, "class/wrong/app.js": "console.log(3 * require('./io.js').read());"})
    assert scores(judge) == {"right": 100, "wrong": 0}
