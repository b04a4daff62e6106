"""Shards by hand, and on a real Slurm."""

import json
import re
import shutil
import subprocess

import pytest

from classroom import HALF, PRODUCT, RIGHT, SUM, WRONG, files_below, lasting, scores, zipped
from harness import JUDGE, thorough
from slurm_cluster import private_slurm, wait_until

CLASS = {
    "e_15_905_sum.c": RIGHT, "d_LATE_14_904_sum.c": HALF, "c_13_903_sum.c": "int main(", "b_12_902_sum.pdf": "x",
    "a_11_901_sum.c": ("// é\r\n" + WRONG.replace("%d\\n", "\\xff\\r%d")).encode("cp1252"), "a_16_906_sum.c": RIGHT,
}


@pytest.fixture(autouse=True)
def course(judge):
    judge.write({**SUM, "problems/course.yaml": "late: {flat: 10%}\n", "class.zip": zipped(CLASS)})


def grade_shard(judge, shard, out, *arguments):
    return judge.json("grade", "class.zip", "--shard", shard, "--out", out, *arguments, exit=0)


@pytest.mark.parametrize("count", [1, 4, 7])
def test_merged_shards_give_the_very_files_of_a_single_run(cold_judge, count):
    # Stored runs are reused, so even the times are the same. In the shared cache, another test could replace them.
    judge = cold_judge
    judge("grade", "class.zip", exit=0)
    whole = judge("grade", "class.zip", "--out", "whole", "--sources", "--format", "csv", exit=0)
    sizes = [len(grade_shard(judge, f"{i}/{count}", f"s{i}")["students"]) for i in range(1, count + 1)]
    assert sum(sizes) == 6 and max(sizes) - min(sizes) <= 1
    shutil.rmtree(judge.folder / "problems")
    shards = [f"s{i}" for i in range(count, 1, -1)] + ["s1/results.json"]
    merged = judge("merge", *shards, "--out", "merged", "--sources", "--format", "csv", exit=0)
    assert merged.stdout == whole.stdout
    assert files_below(judge.folder / "merged") == files_below(judge.folder / "whole")


def test_merge_refuses_shards_that_do_not_make_one_class(judge):
    def refusal(*shards):
        return judge("merge", *shards, "--out", "merged", exit=2).stderr

    grade_shard(judge, "1/2", "one")
    grade_shard(judge, "2/2", "two")
    grade_shard(judge, "2/3", "third")
    judge("grade", "class.zip", "--out", "whole", exit=0)
    assert "1 shard missing: 2/2" in refusal("one")
    assert "1/2 is repeated" in refusal("one", "two", "one")
    assert "one is of 2 shards, the other of 3" in refusal("one", "third")
    assert "not a shard" in refusal("whole")
    assert "class.zip does not hold" in refusal("one", "class.zip")
    assert "its own --out" in judge("grade", "class.zip", "--shard", "1/2", "--out", "whole", exit=2).stderr

    judge.write({"class.zip": zipped({**CLASS, "e_15_905_sum.c": HALF})})
    grade_shard(judge, "2/2", "two")
    assert "the hand-ins" in refusal("one", "two")
    judge.write({"problems/sum/problem.yaml": PRODUCT["problems/product/problem.yaml"]})
    grade_shard(judge, "2/2", "two")
    assert "different problems" in refusal("one", "two")
    assert not (judge.folder / "merged").exists()


def test_slurm_says_what_it_lacks(judge):
    done = judge("grade", "class.zip", "--slurm", "--out", "out", env={"PATH": "/absent"}, exit=3)
    assert "needs squeue" in done.stderr


# Stand-ins for a site whose job is on another cluster, in a hidden partition. It leaves the queue when first seen.
SQUEUE = """#!/bin/sh
case " $* " in *" --clusters=far "*) echo "CLUSTER: far" ;; *) exit 0 ;; esac
case " $* " in *" --all "*) ;; *) exit 0 ;; esac
[ -e queued ] && [ -z "$SQUEUE_STATES$SQUEUE_PARTITION" ] || exit 0
echo 7_1
rm queued
SLURM_ARRAY_TASK_ID=1 sh out/shards/job.sh >&2
"""
SBATCH = """#!/bin/sh
echo submitted >> submissions
touch queued
echo "7;far"
"""


@pytest.mark.parametrize("first, again", [(["--sbatch=-M", "--sbatch=far"], []), ([], []),
                                          (["--sbatch=--clusters=near,far"], ["--sbatch=--time=5"])])
def test_slurm_finds_its_job_wherever_it_went(judge, first, again):
    judge.write({"bin/squeue": SQUEUE, "bin/sbatch": SBATCH})
    for tool in (judge.folder / "bin").iterdir():
        tool.chmod(0o755)
    env = {"PATH": f"{judge.folder}/bin:{judge.env['PATH']}", "SQUEUE_STATES": "CD", "SQUEUE_PARTITION": "other"}
    judge("grade", "class.zip", "--slurm", "--out", "out", *first, env=env, exit=0)
    # This is what an interrupted run leaves: a job in the queue, and no results.
    shutil.rmtree(judge.folder / "out/shards/1")
    judge.write({"queued": ""})
    assert "earlier run" in judge("grade", "class.zip", "--slurm", "--out", "out", *again, env=env, exit=0).stderr
    assert (judge.folder / "submissions").read_text() == "submitted\n"


@thorough
def test_slurm_loses_nothing_to_a_cancelled_task_or_a_killed_judge(judge):
    slow = "#include <unistd.h>\n" + RIGHT.replace("int a, b;", "int a, b; usleep(1500000);")
    judge.write({"class.zip": zipped({**CLASS, "a_16_906_sum.c": f"{slow}// {judge.folder}\n"})})
    out = judge.folder / "the results"
    arguments = ["grade", "class.zip", "--slurm", "--shards", "3", "--sbatch=--time=5",
                 "--out", out, "--format", "json"]

    with private_slurm() as slurm:
        def start():
            return subprocess.Popen([*slurm.prefix, JUDGE, *arguments], cwd=judge.folder, text=True,
                                    env={**judge.env, **slurm.env, "SQUEUE_STATES": "FAILED"},
                                    stdout=subprocess.PIPE, stderr=subprocess.PIPE)

        with start() as first:
            job = re.search(r"submitted 3 of 3 shards as job (\d+)", first.stderr.readline())[1]
            wait_until(lambda: (out / "shards/2.log").exists(), "the slow shard starts")
            slurm.run("scancel", f"{job}_2")
            error = first.stderr.read()
        assert first.returncode == 3 and "1 of 3 shards did not finish (2)" in error
        assert not (out / "results.json").exists()
        done = {index: (out / f"shards/{index}/results.json").stat().st_mtime_ns for index in (1, 3)}

        with start() as second:
            assert "submitted 1 of 3 shards" in second.stderr.readline()
            second.kill()
        with start() as third:
            text, news = third.communicate()
        assert third.returncode == 0, news
        assert "earlier run" in news and "submitted" not in news

    assert done == {index: (out / f"shards/{index}/results.json").stat().st_mtime_ns for index in done}
    result = json.loads(text)
    assert scores(result) == {"11": 0, "12": None, "13": 0, "14": 45, "15": 100, "16": 100}
    assert lasting(result) == lasting(judge.json("grade", "class.zip"))
    assert (out / "report.html").exists()
