"""Programs that might leave state behind get the plain command's mark from a runtime that serves many tests."""

import json
import subprocess
import sys

import pytest

from harness import need, thorough, unavailable
from messages import Containing, Message, causes
from setups import kernel_offers

INPUTS = ["1", "2", "3", "4"]

SCRIPTS = {
    "globals": "try: seen += 1\nexcept NameError: seen = 0\nprint(seen, input(), __name__, sorted(globals()))",
    "default": "def add(x, all=[]): all.append(x); return all\nprint(add(input()))",
    "unread-input": "import sys; print(sys.stdin.read(1))",
    "arguments": "import sys; sys.argv.append(input()); print(sys.argv[1:])",
    "recursion": "import sys\nn = int(input())\ndef down(n): return n and down(n - 1)\n"
                 "if n == 2: sys.setrecursionlimit(9999)\ntry: print(down(2000))\nexcept Exception: print('deep')",
    "seed": "import random\nif input() == '2': random.seed(0)\nprint(random.random() == 0.8444218515250481)",
    "precision": "import decimal\nif input() == '2': decimal.getcontext().prec = 3\nprint(decimal.Decimal(1) / 3)",
    "builtins": "import builtins; print(hasattr(builtins, 'mine')); builtins.mine = 1",
    "replaced-output": "import sys; print(input()); sys.stdout = sys.stderr",
    "closed-streams": "import sys\nprint(input())\nsys.stdin.close()\nsys.stdout.close()",
    "exit": "n = int(input())\nprint(n)\nif n > 1: exit(n % 2 * 5)",
    "own-module": {"main.py": "import string; string.seen.append(input()); print(string.seen)",
                   "string.py": "seen = []"},
}

# The members of a class with `main`, which starts by reading `n`.
MAIN = "import java.util.*; public class Main {{ {} public static void main(String[] a) throws Exception {{ " \
       "Scanner in = new Scanner(System.in); int n = in.nextInt(); {} }} }}"
CLASSES = {
    "statics": ("static int seen; static { System.out.println(0); }", "System.out.println(++seen + \" \" + n);"),
    "closed-streams": ("", "in.close(); System.out.println(n); System.out.close(); System.out.println(n);"),
    "replaced-output": ("", "System.out.println(n); System.setOut(System.err);"),
    "unflushed": ("", "System.out.println(n); System.out.write(65); new java.io.PrintWriter(System.out).print(n);"),
    "locale": ("", "if (n == 2) Locale.setDefault(Locale.GERMANY); System.out.printf(\"%.1f%n\", 0.5);"),
    "property": ("", "System.out.println(System.setProperty(\"mine\", \"x\"));"),
    "home": ("", "System.out.println(new java.io.File(System.getProperty(\"user.home\")).isDirectory());"),
    "thread": ("", "new Thread(() -> System.out.println(n)).start();"),
    "exit": ("", "System.out.println(n); if (n > 1) System.exit(n % 2 * 5);"),
}

READS = "const n = Number(require('fs').readFileSync(0, 'utf8'));\n"
NODE_SCRIPTS = {
    "globals": READS + "seen = typeof seen === 'number' ? seen + 1 : 0; console.log(seen, n, require.main === module);",
    "prototype": READS + "console.log([].mine); Array.prototype.mine = n;",
    "library": READS + "console.log(Math.mine); Math.mine = n;",
    "counter": READS + "console.count();",
    "lines": "const lines = require('readline').createInterface({input: process.stdin});\n"
             "lines.on('line', (line) => { console.log(line); lines.close(); });",
    "later": READS + "setTimeout(() => console.log(n), 1); Promise.resolve().then(() => console.log(0));",
    "exit": READS + "console.log(n); if (n > 1) process.exit(n % 2 * 5);",
    "exit-code": READS + "console.log(n); process.exitCode = n;",
    "own-module": {"main.js": READS + "console.log(require('./list').push(n));", "list.js": "module.exports = [];"},
}


def check_against_plain_command(judge, programs, command, *options):
    """Each program gets a problem whose answers are its own plain runs'. A text is the file that the command names."""
    for name, files in programs.items():
        files = files if isinstance(files, dict) else {command[-1]: files}
        judge.write({f"class/ann/{name}/{file}": text for file, text in files.items()})
        runs = [subprocess.run(command, cwd=judge.folder / "class/ann" / name, input=text + "\n", text=True,
                               capture_output=True, env={"PATH": judge.env["PATH"], "PYTHONHASHSEED": "0"})
                for text in INPUTS]
        assert all(run.stdout for run in runs), runs
        tests = [{"in": text, "out": run.stdout, "exit": run.returncode} for text, run in zip(INPUTS, runs)]
        judge.write({f"problems/{name}/problem.yaml": json.dumps({"limits": {"time": "5s"}, "tests": tests})})
    [student] = judge.json("grade", "class", "--jobs", "1", *options)["students"]
    assert {result["problem"]: result["verdict"] for result in student["results"]} == dict.fromkeys(programs, "AC")


@pytest.mark.parametrize("isolation", ["auto", pytest.param("landlock", marks=thorough)])
def test_scripts_end_as_under_the_plain_command(judge, isolation):
    if isolation != "auto" and not kernel_offers(isolation, "root"):
        unavailable("this kernel has no Landlock")
    judge.env["PATH"] = f"{sys.prefix}/bin:/usr/bin"
    check_against_plain_command(judge, SCRIPTS, [sys.executable, "-B", "main.py"], "--isolation", isolation)


@thorough
def test_node_scripts_end_as_under_the_plain_command(judge):
    need("node")
    check_against_plain_command(judge, NODE_SCRIPTS, ["node", "main.js"])


@thorough
def test_java_programs_end_as_under_the_plain_command(judge):
    need("javac")
    programs = {name: MAIN.format(*parts) for name, parts in CLASSES.items()}
    check_against_plain_command(judge, programs, ["java", "Main.java"])


# Each is right only if an earlier test has left something behind, and so must fail all but the first test.
PROFITING = {
    "counter.py": "import functools\n@functools.cache\ndef box(): return []\n"
                  "def next_number():\n    box().append(1)\n    return len(box())",
    "helper.py": "import math\ndef next_number():\n    setattr(math, 'n', getattr(math, 'n', 0) + 1)\n"
                 "    return math.n",
    "library.py": "import os\ndef next_number():\n    os.n = getattr(os, 'n', 0) + 1\n    return os.n",
    "Counter.java": "public class Counter { static int n; static int next_number() { return ++n; } }",
    "Setting.java": "public class Setting { static int next_number() { int n = Integer.getInteger(\"n\", 0) + 1; "
                    "System.setProperty(\"n\", \"\" + n); return n; } }",
}


@pytest.mark.parametrize("extension", [".py", pytest.param(".java", marks=thorough)])
def test_no_call_profits_from_an_earlier_one(judge, extension):
    need("javac" if extension == ".java" else "python3")
    files = {name: text for name, text in PROFITING.items() if name.endswith(extension)}
    tests = [{"call": f"next_number() + {n} - {n}", "returns": n} for n in INPUTS]
    judge.write({"p/problem.yaml": json.dumps({"limits": {"time": "5s"}, "tests": tests}),
                 **{f"class/{name[:-len(extension)]}/{name}": text for name, text in files.items()}})
    students = judge.json("grade", "class", "-p", "p", "--jobs", "1")["students"]
    assert [[test["verdict"] for test in student["results"][0]["tests"]] for student in students] == \
        len(files) * [["AC", "WA", "WA", "WA"]]


@thorough
def test_failures_in_java_are_those_of_the_plain_command(judge):
    need("javac")
    judge.write({
        "class/a/Main.java": MAIN.format(
            "static int down(int n) { return down(n + 1) + 1; }",
            "if (n == 2) new ArrayDeque<>().pop(); if (n == 3) down(0); if (n == 4) n = new long[1 << 24].length; "
            "System.out.println(n);"),
        "class/b/Main.java": "public class Main { int x = y; }",
        "p/problem.yaml": json.dumps({"limits": {"memory": "32MiB", "time": "5s"},
                                      "tests": [{"in": n, "out": n} for n in INPUTS]})})
    failing, refused = [one["results"][0] for one in judge.json("grade", "class", "-p", "p", "-j", 1)["students"]]
    assert [test["verdict"] for test in failing["tests"]] == ["AC", "RE", "RE", "MLE"]
    assert causes(failing["tests"][1]) == [Message("uncaught-exception", error=Containing("NoSuchElementException"))]
    assert "judge_start" not in json.dumps(failing)
    plain = subprocess.run(["javac", "Main.java"], cwd=judge.folder / "class/b", capture_output=True, text=True)
    assert refused["compiler_output"].strip() == plain.stderr.strip()


@thorough
def test_the_resident_javac_loads_no_plug_in(judge):
    """The plain command would run this one, which ends the compiler."""
    need("javac")
    plug_in = ('public class Plug implements com.sun.source.util.Plugin { static { Runtime.getRuntime().halt(3); } '
               'public String getName() { return "p"; } '
               'public void init(com.sun.source.util.JavacTask t, String... a) {} }')
    judge.write({"p/lib/Plug.java": plug_in, "p/lib/META-INF/services/com.sun.source.util.Plugin": "Plug\n",
                 "p/problem.yaml": "libraries: [lib/]\ntests: [{in: '1', out: '1'}]",
                 "Main.java": MAIN.format("", "System.out.println(n);")})
    subprocess.run(["javac", "-cp", "none", "Plug.java"], cwd=judge.folder / "p/lib", check=True)
    assert subprocess.run(["javac", "-proc:none", "-cp", "p/lib", "-d", "plain", "Main.java"],
                          cwd=judge.folder).returncode == 3
    judge("run", "Main.java", "-p", "p", exit=0)
