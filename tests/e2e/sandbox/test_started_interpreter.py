"""A Python test that is forked from a started interpreter ends as a plain run does, and is as well contained."""

import json
import subprocess
import sys

import pytest

from setups import ISOLATED, PITFALLS, under, verdicts
from test_containment import ROWS, SECRET, snapshot, targets  # noqa: F401

forking = under(*[setup for setup in ISOLATED if setup.isolation == "namespaces"])

# The files of a submission, or the text of its main.py.
PROGRAMS = {
    "plain": "print(sum(map(int, input().split())))",
    "arguments": "import sys; print(sys.argv[1:], __name__, sys._getframe().f_back, sys.flags.hash_randomization)",
    "depth": "def down(n):\n    try: return down(n + 1)\n    except RecursionError: return n\nprint(down(0))",
    "no-newline": "import sys; sys.stdout.write('3')",
    "exit-code": "print(1); raise SystemExit(7)",
    "exit-text": "import sys; sys.exit('no')",
    "exception": "print(1); 1 / 0",
    "exit-handler": "import atexit; atexit.register(print, 'bye')",
    "destructor": "class A:\n    __slots__ = ()\n    def __del__(self): print('gone')\na = A()",
    "generator": "def g():\n    try: yield\n    finally: print('closed')\nx = g(); next(x)",
    "weak-reference": "import _weakref, os\nclass A: pass\n"
                      "a = A(); os.r = _weakref.ref(a, lambda _, write=os.write: write(1, b'gone'))",
    "unclosed-file": "import os\ndef f(): pass\nout = os.fdopen(os.dup(1), 'w'); out.write('late')",
    "replaced-output": "import io, sys; print(1); sys.stdout = io.StringIO(); print(2)",
    "c-output": "import ctypes; ctypes.CDLL(None).printf(b'from C')",
    "thread": "import threading, time; threading.Thread(target=lambda: (time.sleep(0.02), print('late'))).start()",
    "whole-input": "print(open(0).read(), open('/dev/null').fileno())",
    "state": "import os; print(hasattr(os, 'seen'), os.path.exists('seen')); os.seen = open('seen', 'w').close()",
    "customized": {"main.py": "import sitecustomize; print(2)", "sitecustomize.py": "print(1)"},
    "own-module": {"main.py": "import random; print(random.OWN)", "random.py": "OWN = 4"},
}


IS_FORKED = "bool(int(open('/proc/self/stat').read().split()[8]) & 0x40)"  # The kernel's PF_FORKNOEXEC.
OTHER_PROCESS = "next(name for name in os.listdir('/proc') if name.isdigit() and int(name) not in (1, os.getpid()))"


def test_each_program_ends_as_under_the_plain_command(judge):
    expected = {}
    for name, files in PROGRAMS.items():
        files = files if isinstance(files, dict) else {"main.py": files}
        judge.write({f"class/ann/{name}/{file}": text for file, text in files.items()})
        folder, tests = judge.folder / "class/ann" / name, []
        for arguments in (["a b", ""], []):
            plain = subprocess.run([sys.executable, "-B", "main.py", *arguments], cwd=folder, input="1 2\n", text=True,
                                   capture_output=True, env={"PYTHONPATH": folder, "PYTHONHASHSEED": "0"})
            (folder / "seen").unlink(missing_ok=True)
            tests.append({"in": "1 2", "arguments": arguments, "out": plain.stdout, "exit": plain.returncode})
            expected[name] = "RE" if "Traceback" in plain.stderr else "AC"
        judge.write({f"problems/{name}/problem.yaml": json.dumps({"tests": tests})})
    [student] = judge.json("grade", "class", "--jobs", "1", env={"PATH": f"{sys.prefix}/bin:/usr/bin"})["students"]
    assert {result["problem"]: result["verdict"] for result in student["results"]} == expected


@forking
@pytest.mark.parametrize("row", ROWS, ids=lambda row: row.name)
def test_row_of_the_containment_table(site, targets, row):  # noqa: F811
    attempts = [line.format_map(targets) for line in row.attempts]
    before = snapshot(targets.files)
    site.problem([(line, "denied") for line in attempts], "provided: attempt.so")
    subprocess.run(["gcc", "-w", "-shared", "-fPIC", "-o", site.folder / "problems/sum/attempt.so",
                    PITFALLS / "containment" / row.program], check=True)
    site.write({"sum.py": f"import ctypes\nassert {IS_FORKED}\npath = b'../program/attempt.so'\n"
                          "ctypes.CDLL(path.decode()).main(1, (ctypes.c_char_p * 1)(path))"})
    result = site.run("sum.py", "--jobs", "1", env={"CALLERS_TOKEN": SECRET})
    assert list(zip(row.attempts, verdicts(result))) == [(line, "AC") for line in row.attempts], result["message"]
    assert snapshot(targets.files) == before


@forking
def test_the_interpreter_holds_nothing_of_a_test_and_cannot_be_changed(site):
    tests = [{"in": f"secret-{n}", "arguments": [f"secret-{n}"], "out": "0 [] True\nread-only"} for n in range(3)]
    site.write({"problems/sum/problem.yaml": json.dumps({"tests": tests}), "sum.py": f"""
import os
input()
other = '/proc/' + {OTHER_PROCESS}
memory = open(other + '/mem', 'rb', buffering=0)
spans = [[int(end, 16) for end in line.split()[0].split('-')] for line in open(other + '/maps') if ' rw' in line]
text = b''.join(os.pread(memory.fileno(), end - start, start) for start, end in spans)
print(text.count(b'secret-'), os.listdir(other + '/fd'), b'sitecustomize' in text)
try: open(other + '/mem', 'r+b')
except OSError: print('read-only')
"""})
    assert verdicts(site.run("sum.py", "--jobs", "1")) == ["AC"] * 3


@forking
@pytest.mark.parametrize("signals", ["KILL", "STOP", "INT", "STOP CONT"])
def test_signalling_the_interpreter_harms_no_later_test(site, signals):
    site.problem([(signals, "True"), ("", "False")])
    site.write({"sum.py": f"import os, signal, sys\nprint({IS_FORKED})\nfor name in sys.stdin.read().split():\n"
                          f"    os.kill(int({OTHER_PROCESS}), getattr(signal, 'SIG' + name))\n    os.sched_yield()"})
    assert verdicts(site.run("sum.py", "--jobs", "1")) == ["AC", "AC"]


MISBEHAVES = ("while way == 'spin': pass\nif way == 'sleep': time.sleep(60)\nif way == 'grow': x = b'1' * 90_000_000\n"
              "while way == 'flood': print('x' * 9999)\nif way == 'raise': 1 / 0\nif way == 'die': os.abort()\n")
SMALL_LIMITS = "limits: {time: 0.2s, memory: 64MiB, output: 1MiB}"


@forking
@pytest.mark.parametrize("way", ["spin", "sleep", "grow", "flood", "raise", "die"])
def test_a_forked_test_has_its_own_limits_and_is_run_plainly_before_it_fails(site, way):
    """The program misbehaves only if it is forked. Then it prints the wrong answer, unless something stops it."""
    site.problem([("none", "True"), (way, "False")], SMALL_LIMITS)
    site.write({"sum.py": f"import os, time\nway = input() if {IS_FORKED} else ''\n{MISBEHAVES}print({IS_FORKED})"})
    assert verdicts(site.run("sum.py", "--jobs", "1")) == ["AC", "AC"]


@forking
def test_a_failure_that_the_plain_run_repeats_stands(site):
    site.problem([(way, "True") for way in ("spin", "none", "sleep", "grow", "flood", "none")], SMALL_LIMITS)
    site.write({"sum.py": f"import os, time\nway = input()\n{MISBEHAVES}print(True)"})
    assert verdicts(site.run("sum.py", "--jobs", "1")) == ["TLE", "AC", "TLE", "MLE", "OLE", "AC"]
