"""A process that stays for further tests is as well contained as any, even if the program itself asks to stay."""

import json
import subprocess

import pytest

from harness import thorough
from setups import PITFALLS, verdicts
from test_containment import ROWS, SECRET, snapshot, targets  # noqa: F401
from test_started_interpreter import MISBEHAVES, SMALL_LIMITS, forking

# A program that calls `test` for each test that its process serves, with the count so far.
SERVES = """
import itertools, os
for count in itertools.count(1):
    test(count)
    try: os.open('/dev/judge-stay/0', os.O_CREAT | os.O_EXCL)
    except FileExistsError: continue
    except OSError: break
"""
COUNTS = "def test(count): print(count, flush=True)" + SERVES


def counting(*counts, hidden=()):
    tests = [{"in": f"{at}", "out": f"{count}", "hidden": at in hidden} for at, count in enumerate(counts)]
    return {"problems/sum/problem.yaml": json.dumps({"tests": tests})}


@thorough
@forking
@pytest.mark.parametrize("row", ROWS, ids=lambda row: row.name)
def test_row_of_the_containment_table(site, targets, row):  # noqa: F811
    """Every other test only starts a process. A program that has made its attempt ends."""
    attempts = [line.format_map(targets) for line in row.attempts]
    before = snapshot(targets.files)
    site.problem([pair for line in attempts for pair in [("", "first"), (line, "denied")]],
                 "provided: attempt.so\nlimits: {time: 10s}")
    subprocess.run(["gcc", "-w", "-shared", "-fPIC", "-o", site.folder / "problems/sum/attempt.so",
                    PITFALLS / "containment" / row.program], check=True)
    site.write({"sum.py": "import ctypes, sys\npath = b'../program/attempt.so'\ndef test(count):\n"
                          "    if count == 1: return print('first', flush=True)\n"
                          "    ctypes.CDLL(path.decode()).main(1, (ctypes.c_char_p * 1)(path))\n"
                          "    sys.exit()" + SERVES})
    result = site.run("sum.py", "--jobs", "1", env={"CALLERS_TOKEN": SECRET})
    assert list(zip(row.attempts, verdicts(result)[1::2])) == [(line, "AC") for line in row.attempts], result["message"]
    assert snapshot(targets.files) == before


@forking
def test_no_process_serves_two_students_or_a_visible_test_after_a_hidden_one(site):
    site.write({**counting(1, 2, 1, 2, 1, 2, hidden=(2, 3)), "class/ann/sum.py": COUNTS,
                "class/bob/sum.py": COUNTS + "# Another program."})
    students = site.json("grade", "class", "--jobs", "1")["students"]
    assert [verdicts(student["results"][0]) for student in students] == [["AC"] * 6] * 2


@forking
def test_a_process_with_a_timer_does_not_stay(site):
    """The timer could wake it while the judge works in its folders."""
    site.write({**counting(1, 1), "sum.py": "import ctypes\n"
                "assert ctypes.CDLL('librt.so.1').timer_create(1, None, bytes(8)) == 0\n" + COUNTS})
    assert verdicts(site.run("sum.py", "--jobs", "1")) == ["AC", "AC"]


@forking
def test_files_and_streams_of_an_earlier_test_are_gone(site):
    site.problem([("", "1 [] full"), ("", "2 [] sealed")])
    site.write({"sum.py": """import os
def test(count):
    global first
    first = os.dup(2) if count == 1 else first
    try: state = os.pwrite(first, b'x' * 100000, 0) and 'full'
    except OSError: state = 'sealed'
    print(count, os.listdir('.') + os.listdir('../tmp'), state, flush=True)
    for name in 'left', '../tmp/left': open(name, 'w').close()""" + SERVES})
    assert verdicts(site.run("sum.py", "--jobs", "1")) == ["AC", "AC"]


@thorough
@forking
@pytest.mark.parametrize("way", ["spin", "sleep", "grow", "flood", "raise", "die"])
def test_a_later_test_has_its_own_limits_and_is_run_plainly_before_it_fails(site, way):
    """Only a process that has stayed misbehaves. Then it prints the right answer, unless something stops it."""
    site.problem([("", "1"), ("", "2"), ("", "2")], SMALL_LIMITS)
    lines = "".join(f"    {line}\n" for line in MISBEHAVES.splitlines())
    site.write({"sum.py": f"import time\ndef test(count):\n    way = {way!r} if count == 3 else ''\n{lines}"
                          "    print(min(count, 2), flush=True)" + SERVES})
    assert verdicts(site.run("sum.py", "--jobs", "1")) == ["AC", "AC", "WA"]
