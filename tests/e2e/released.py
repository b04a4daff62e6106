"""The calls whose results are kept from a release, and the script that records them.

To pin a new release, give it a folder with a `course/`, and run with that release's build:

    JUDGE_BUILD_DIR=BUILD python3 tests/e2e/released.py tests/data/released/COMMIT

Never record a folder again with a later program: its worth is that the release wrote it.
"""

import json
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from harness import BUILD, Judge

COMMANDS = ["run", "stress", "grade", "merge", "verify", "generate", "new", "pack", "doctor"]
CLASS = "grade submissions --roster roster.csv"

# The file that keeps what a call prints: the call, and its exit code.
PRINTED = {
    "run-accepted.json": ("run submissions/student-a/sum.cc99 --format json", 0),
    "run-wrong.json": ("run submissions/student-b/sum.c -p sum -j 1 -v --format json", 1),
    "run-crash.json": ("run submissions/student-c/sum.py --format json", 1),
    "run-revealed.json": ("run submissions/student-d/echo.py --reveal --no-diagnosis --format json", 1),
    "run-one-group.json": ("run submissions/student-b/sum.c --test large --reveal --seed 3 --format json", 1),
    "run-judge-error.json": ("run submissions/student-f/sum.py -p ./broken --format json", 3),
    "run-gradescope.json": ("run submissions/student-b/sum.c --format gradescope", 1),
    "stress-nothing.json": ("stress submissions/student-a/sum.cc99 --tries 5 --max-size 4 --format json", 0),
    "stress-found.json": ("stress submissions/student-b/sum.c --tries 9 --steps 50 --out found --format json", 1),
    "stress-class.json": ("stress submissions --as class -p sum --tries 60 --max-size 5 --out found --format json", 1),
    "grade-judge-error.json": ("grade one-student -p ./broken --format json", 3),
    "grade-canvas.json": ("grade canvas -p sum --format json", 0),
    "verify.json": ("verify --format json", 0),
    "verify-failed.json": ("verify ./unsound --format json", 1),
    "generate.json": ("generate -p sum --out generated --format json", 0),
    "pack.json": ("pack --out packed --format json", 0),
    "pack-gradescope.json": ("pack -p sum --gradescope --autograder-isolation auto --out staff --format json", 0),
    "doctor.json": ("doctor --format json", 0),
    "gradebook.csv": (f"{CLASS} --format csv", 0),
    "canvas.csv": ("grade canvas -p sum --format canvas --assignment 'Lab 3'", 0),
    "moodle.csv": ("grade moodle -p sum --format moodle --worksheet worksheet.csv", 0),
}


def offered(judge, command):
    """From the help: {flag: whether it takes a value}, and {flag: its choices}."""
    flags, choices = {}, {}
    for names, rest in re.findall(r"^ +(-[-\w]+(?:, *-[-\w]+)*)(.*)", judge(command, "--help", exit=0).stdout, re.M):
        for name in re.split(", *", names):
            flags[name] = bool(re.match(r" [A-Z][A-Z/=|]*\b", rest))
        if name in ["--format", "--isolation", "--as", "--language"]:
            choices[name] = re.split(", | or ", re.split(": |  +", rest.partition(" (")[0])[-1])
    return {"flags": flags, "choices": choices}


def play(folder, name, right_answers):
    """Plays one game of play24, which is recorded in the folder's TopList.txt. Returns what it showed."""
    program, shown = BUILD / "bin" / "play24", ""
    with subprocess.Popen([program, "--seed", "1", "--lives", "1", "--seconds", "600", "--name", name,
                           "--file", "TopList.txt"],
                          cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1) as game:
        for line in game.stdout:
            shown += line
            if cards := re.search("Cards: (.*)", line):
                solutions = subprocess.check_output([program, "solve", cards[1]], text=True).splitlines()
                print(solutions[1] if right_answers else "24", file=game.stdin)
                right_answers -= 1
    assert game.returncode == 0
    return shown


def record(release, scratch):
    judge, wrote = Judge(scratch / "course", scratch / "cache"), release / "wrote"
    shutil.copytree(release / "course", judge.folder)
    (wrote / "printed").mkdir(parents=True)
    for name, (call, code) in PRINTED.items():
        text = judge(*shlex.split(call), exit=code).stdout
        if name == "doctor.json":  # Its words describe the machine, and only their type is compared.
            text = re.sub(r'"(path|tool|version|message|advice|command)":"(\\.|[^"\\])+"', r'"\1":"..."', text)
        (wrote / "printed" / name).write_text(text)
    for out, options in {"results": [], "shard-1": ["--shard", "1/2"], "shard-2": ["--shard", "2/2"]}.items():
        judge(*CLASS.split(), "--out", out, *options, exit=0)
        shutil.copytree(judge.folder / out, wrote / out, ignore=shutil.ignore_patterns("*.html", "feedback", ".*"))
    shutil.copytree(judge.folder / "packed", wrote / "kit")
    shutil.copytree(judge.folder / "generated", wrote / "generated")
    (wrote / "options.json").write_text(json.dumps({name: offered(judge, name) for name in COMMANDS}, indent=1) + "\n")
    play(wrote, "student-a", 3)
    play(wrote, "student b", 1)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        record(Path(sys.argv[1]).resolve(), Path(temporary))
