"""A fault of the judge's on one hand-in, or another judge at the same folder, costs the rest of a class nothing."""

import json
import os
import signal
import subprocess

import pytest

from classroom import RIGHT, SUM, scores, zipped
from harness import JUDGE
from lms_files import canvas_export
from setups import descendants, wait_until


def start(judge, *arguments):
    return subprocess.Popen([JUDGE, *arguments], cwd=judge.folder, env=judge.env, stdin=subprocess.DEVNULL,
                            stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def test_a_header_alone_is_judged_where_it_can_be(judge):
    add = "int add(int a, int b) { return a + b; }\n"
    tests = "[{in: 1 2, out: 3}, {call: 'add(1, 2)', returns: '3'}, {forbid: [qsort]}]"
    judge.write({"problems/p/problem.yaml": f"only_languages: [c]\ntests: {tests}",
                 "class/ann/p.h": add, "class/bob/p.c": add + RIGHT})
    students = judge.json("grade", "class", exit=0)["students"]
    assert [[test["verdict"] for test in one["results"][0]["tests"]] for one in students] == [
        ["CE", "AC", "AC"], ["AC", "AC", "AC"]]


@pytest.mark.parametrize("crash", [signal.SIGSEGV, signal.SIGABRT])
def test_a_crash_of_the_judge_on_one_hand_in_is_a_judge_error_for_it_alone(judge, crash):
    stalls = '#include <sys/prctl.h>\n#include <unistd.h>\nint main() { prctl(PR_SET_NAME, "stalls"); sleep(50); }\n'
    judge.write({"problems/sum/problem.yaml": "limits: {time: 30s}\ntests: [{in: 1 2, out: 3}]",
                 "class/ann/sum.c": RIGHT, "class/bob/sum.c": stalls, "class/cy/sum.c": RIGHT + "\n"})
    with start(judge, "grade", "class", "--jobs", "1", "--format", "json", "--out", "out") as process:
        wait_until(lambda: any(name == "stalls" for _, name in descendants(process.pid).values()), "bob's test runs")
        [grader] = [id for id, (parent, _) in descendants(process.pid).items() if parent == process.pid]
        os.kill(grader, crash)
        out, _ = process.communicate(timeout=120)
    graded = json.loads(out)
    assert (process.returncode, scores(graded)) == (3, {"ann": 100, "bob": None, "cy": 100})
    result = graded["students"][1]["results"][0]
    assert result["causes"][0]["kind"] == "judge-error" and "the judge itself crashed" in result["message"]


def test_two_judges_on_one_folder_keep_each_others_log(judge):
    # Each judge has read the log before any has written it, since the tests take a while.
    waits = '#include <stdio.h>\n#include <unistd.h>\nint main(void) { sleep(1); puts("4"); }\n'
    judge.write({**SUM, "class.zip": zipped({"a_4101_880001_sum.c": waits}),
                 "export.csv": canvas_export({4101: ""}, columns=[f"Lab {n} (99{n})" for n in range(4)])})
    processes = [start(judge, "grade", "class.zip", "--out", "out", "--format", "canvas", "--roster", "export.csv",
                       "--assignment", f"Lab {n}", "--fresh") for n in range(4)]
    for process in processes:
        _, errors = process.communicate(timeout=120)
        assert process.returncode == 0, errors
    log = (judge.folder / "out/gradebook.log").read_text()
    assert all(f"Lab {n}" in log for n in range(4)), log
