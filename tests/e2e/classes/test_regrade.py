"""A second run does only what changed, survives being cut short, and ends where a fresh one does."""

import json
import random
import re
import shutil
import signal
import subprocess

import pytest

from classroom import HALF, RIGHT, SUM, WRONG, files_below, lasting, need_user_namespaces, scores
from harness import JUDGE, Judge, thorough

NEW_TEST = '- {name: new, in: "5 5", out: "10"}\n'
PROBLEM = "problems/sum/problem.yaml"


def regrade(judge, *arguments):
    """The result, and how many tests ran."""
    done = judge("grade", "class", "--out", "out", "--format", "json", *arguments, exit=0)
    assert (judge.folder / "out/results.json").read_text() == done.stdout
    return json.loads(done.stdout), int(re.search(r"ran (\d+) test", done.stderr)[1])


def test_only_what_changed_is_run_and_moves_are_explained(cold_judge):
    judge = cold_judge
    judge.write({**SUM, "class/a/sum.c": RIGHT, "class/b/sum.c": HALF, "class/twin/sum.c": RIGHT})
    assert regrade(judge)[1] == 4
    result, ran = regrade(judge)
    assert (ran, result["changes"], result["schema"]) == (0, [], 1)

    judge.write({PROBLEM: SUM[PROBLEM] + NEW_TEST})
    result, ran = regrade(judge)
    assert ran == 2
    reason = "sum went from 50 to 33.33: new test new is WA"
    values = {"problem": "sum", "before": "50", "after": "33.33", "tests": "new test new is WA"}
    assert result["changes"] == [{"student": "b", "before": 50, "after": 33.33, "reasons": [reason],
                                  "causes": [{"text": reason, "kind": "tests-changed", "values": values}]}]

    judge.write({"class/b/sum.c": RIGHT})
    text = judge("grade", "class", "--out", "out", exit=0).stdout
    assert "b: 33.33 -> 100 (sum went from 33.33 to 100: the submission changed)" in text
    assert regrade(judge, "--fresh")[1] == 3


@pytest.mark.parametrize("blow", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_run_carries_on(cold_judge, blow):
    judge = cold_judge
    judge.write({**SUM, "class/a/sum.c": RIGHT})
    regrade(judge)
    earlier = files_below(judge.folder / "out")
    slow = "#include <unistd.h>\n" + RIGHT.replace("int a, b;", "int a, b; usleep(250000);")
    judge.write({f"class/slow-{n}/sum.c": f"{slow}// {n}\n" for n in range(8)})
    command = [JUDGE, "grade", "class", "--out", "out", "-j", "1"]
    with subprocess.Popen(command, cwd=judge.folder, env=judge.env, stderr=subprocess.PIPE, text=True,
                          preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as running:
        assert any(re.search(r"submissions [2-7]/9", line) for line in running.stderr)
        running.send_signal(blow)
    assert running.returncode == -blow
    assert files_below(judge.folder / "out") == earlier
    result, ran = regrade(judge)
    assert 0 < ran < 16
    assert set(scores(result).values()) == {100} and len(result["changes"]) == 8


FULL_DISK = """
    mount -t tmpfs -o size=1m tmpfs disk && cp -r out disk || exit 99
    cat /dev/zero > disk/filling
    "$@"
    status=$?
    rm -r out && cp -r disk/out . && exit $status
"""


def test_a_full_disk_keeps_the_earlier_results(judge):
    need_user_namespaces()
    judge.write({**SUM, "class/a/sum.c": RIGHT, "class/b/sum.c": HALF, "disk/empty": ""})
    regrade(judge)
    earlier = files_below(judge.folder / "out")
    judge.write({"class/b/sum.c": RIGHT})
    done = judge("grade", "class", "--out", "disk/out", exit=3, prefix=["unshare", "-rm", "sh", "-c", FULL_DISK, "sh"])
    assert re.search("cannot write disk/out/.*No space left", done.stderr)
    assert files_below(judge.folder / "out") == earlier
    assert [change["student"] for change in regrade(judge)[0]["changes"]] == ["b"]


def test_judge_errors_do_not_destroy_earlier_scores(judge):
    judge.write({**SUM, "class/a/sum.c": RIGHT})
    regrade(judge)
    earlier = (judge.folder / "out/results.json").read_bytes()
    judge.write({"problems/course.yaml": "languages: {c: {tool: no-such-compiler}}"})
    for _ in range(2):
        assert scores(judge.json("grade", "class", "--out", "out", exit=3)) == {"a": None}
        assert (judge.folder / "out/results.before-errors.json").read_bytes() == earlier


def test_unreadable_earlier_results_are_kept_aside(judge):
    judge.write({**SUM, "class/a/sum.c": RIGHT, "out/results.json": '{"schema": 1, "stud'})
    assert "cut short" in judge("grade", "class", "--out", "out", exit=0).stderr
    assert (judge.folder / "out/results.json.unreadable").read_text() == '{"schema": 1, "stud'


class ChangingCourse:
    """A problem, a policy and a class, of which `edit` changes one thing at random."""

    SOURCES = [
        {"sum.c": RIGHT}, {"sum.c": HALF}, {"sum.c": WRONG}, {"sum.c": "int main("}, {"notes.pdf": "x"},
        {"sum.c": RIGHT.replace('"%d\\n"', '" %d\\n"')},
        {"sum.c": RIGHT.replace("a + b", "a + b + OFFSET")},
        {"sum.c": '#include "op.h"\n' + RIGHT.replace("+", "OP"), "op.h": "#define OP +\n"},
        {"sum.c": '#include "op.h"\n' + RIGHT.replace("+", "OP"), "op.h": "#define OP *\n"},
    ]
    CHOICES = {
        "compare": ["lines", "tokens"], "score": ["each", "all"], "hidden": [False, True], "output": ["1MiB", "3B"],
        "reference": [RIGHT, HALF], "offset": [0, 1], "weight": [1, 2], "day": [1, 2, 3],
        "tests": [["2 2"], ["2 2", "1 2"], ["1 2", "2 2", "7 7"], ["0 0", "7 7"]],
        **dict.fromkeys(["a", "b"], SOURCES), "c": [None, *SOURCES[:3]],
    }

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.state = {key: self.random.choice(values) for key, values in self.CHOICES.items()}

    def edit(self):
        key = self.random.choice([*self.CHOICES, "a", "b", "tests"])
        self.state[key] = self.random.choice([value for value in self.CHOICES[key] if value != self.state[key]])

    def write(self, judge):
        state = self.state
        group = {"group": "g", "score": state["score"], "hidden": state["hidden"],
                 "tests": [{"in": text} for text in state["tests"]]}
        shutil.rmtree(judge.folder / "class", ignore_errors=True)
        judge.write({
            PROBLEM: json.dumps({"reference": "ref.c", "compare": state["compare"], "tests": [group],
                                 "limits": {"output": state["output"]}}),
            "problems/sum/ref.c": state["reference"],
            "problems/course.yaml": json.dumps({
                "weights": {"sum": state["weight"]}, "languages": {"c": {"flags": f"-DOFFSET={state['offset']}"}},
                "time_zone": "UTC", "deadline": f"2026-03-0{state['day']}", "late": {"penalty": "10%", "per": "1d"}}),
            "roster.csv": "id,submitted\na,2026-03-03 10:00\nb,2026-03-01 10:00\n",
            **{f"class/{id}/{name}": text for id in "abc" for name, text in (state[id] or {}).items()},
        })


@thorough
@pytest.mark.parametrize("seed", range(4))
def test_any_edits_and_regrades_end_where_a_fresh_grade_does(cold_judge, tmp_path_factory, seed):
    def grade(judge, out):
        result = judge.json("grade", "class", "--roster", "roster.csv", "--out", out, "--sources")
        files = files_below(judge.folder / out)
        return result, (lasting(result), sorted(files), files["grades.csv"])

    course = ChangingCourse(seed)
    before = None
    for step in range(15):
        course.edit()
        course.write(cold_judge)
        result, outcome = grade(cold_judge, "out")
        now = scores(result)
        if before is not None:
            moved = {id for id in {*before, *now} if before.get(id, "absent") != now.get(id, "absent")}
            assert {change["student"] for change in result["changes"] if change["reasons"]} == moved
        before = now
        if step % 3 == 2:
            fresh = Judge(cold_judge.folder, tmp_path_factory.mktemp("cache"))
            assert outcome == grade(fresh, f"fresh-{step}")[1], course.state
