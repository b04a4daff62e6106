"""Options that one command passes on to another, and options that a command has no use for."""

import os
import re
import shlex

import pytest

from classroom import RIGHT, SUM, WRONG, lasting
from maximum_problem import FROM_ZERO, maximum_problem

# Runs the job's script at once, as the only task of its array.
SBATCH = '#!/bin/sh\nfor script; do :; done\nSLURM_ARRAY_TASK_ID=1 sh "$script" >&2 && echo 1\n'


def test_a_shard_gets_every_option_but_those_for_output_and_submission(judge):
    judge.write({**SUM, "class/ann.c": RIGHT, "class/bob.c": WRONG, "class/-x y.c": RIGHT, "class/old.c": RIGHT,
                 "bin/sbatch": SBATCH, "bin/squeue": "#!/bin/sh\n"})
    for tool in (judge.folder / "bin").iterdir():
        tool.chmod(0o755)
    passed_on = ["--problem", "sum", "--problems", "problems", "--seed", "0", "--time-factor", "1.5", "--reveal",
                 "--assignment", "Lab", "--assign", "ann.c=sum", "--ignore", "-x y.c", "--ignore", "old*", "--diagnose"]
    held_back = ["--out", "out", "--sources", "--marks", "/dev/null", "--slurm", "--shards", "1", "--sbatch=--time=5",
                 "-j", "1"]

    result = judge.json("grade", "class", *held_back, *passed_on, "--fresh=false",
                        env={"PATH": f"{judge.folder}/bin:{os.environ['PATH']}"}, exit=0)

    words = shlex.split((judge.folder / "out/shards/job.sh").read_text().splitlines()[-1])
    assert words[2:words.index("--jobs")] == ["grade", str(judge.folder / "class"), *passed_on]
    assert [student["id"] for student in result["students"]] == ["ann", "bob"]
    assert lasting(result) == lasting(judge.json("grade", "class", *passed_on))


def test_the_commands_that_stress_prints_keep_the_options_that_they_need(judge):
    judge.write({**maximum_problem(), "a.c": FROM_ZERO})
    text = judge("stress", "a.c", "--reveal", "--time-factor=2", "--problems", "problems", "--max-size", "9", "-j", "1",
                 "--budget", "20s", "--out", "found", exit=1).stdout
    repeat, retry = re.findall(r"^  (judge .*)", text, re.M)
    setting = "a.c -p max --problems problems --time-factor 2"
    assert repeat == f"judge stress {setting} --reveal --max-size 9 --seed 1 --tries 100"
    assert retry.startswith(f"judge run {setting} --input found/max-")


@pytest.mark.parametrize("command, useless", [
    (["doctor"], ["--seed", "--time-factor", "--fresh", "--reveal"]),
    (["verify"], ["--reveal"]),
    (["generate", "--out", "out"], ["--fresh", "--reveal"]),
    (["pack", "--out", "out"], ["--fresh", "--reveal"]),
], ids=lambda words: words[0])
def test_an_option_that_would_do_nothing_is_refused(judge, command, useless):
    offered = judge(command[0], "--help", exit=0).stdout
    assert "--isolation" in offered
    for option in useless:
        assert option not in offered
        assert f"unknown option '{option}'" in judge(*command, option, exit=2).stderr
