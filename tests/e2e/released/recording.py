"""Records what a release writes for a course that has each kind of test.

To pin a new release, copy the last release's `course/` into a new folder, and run with the new release's build:

    JUDGE_BUILD_DIR=BUILD PYTHONPATH=tests/e2e/support \\
        python3 tests/e2e/released/recording.py tests/data/released/COMMIT

Never record a folder again with a later program: its worth is that the release wrote it.
"""

import shutil
import sys
import tempfile
from pathlib import Path

from harness import Judge

HW1 = "grade moodle --assignment hw1 --worksheet worksheet.csv --diagnose --diagnosis-time 1min".split()
HW2 = "grade canvas --assignment hw2 --roster export.csv".split()


def record(release, scratch):
    judge, wrote = Judge(scratch / "course", scratch / "cache"), scratch / "wrote"
    del judge.env["JUDGE_MOST_EDITS"]
    shutil.copytree(release / "course", judge.folder)
    (wrote / "hw1").mkdir(parents=True)
    shutil.copy(judge.folder / "marks.csv", wrote / "hw1")
    (wrote / "moodle.csv").write_text(judge(*HW1, "--out", wrote / "hw1", "--format", "moodle", exit=0).stdout)
    (wrote / "canvas.csv").write_text(judge(*HW2, "--out", wrote / "hw2", "--format", "canvas", exit=0).stdout)
    for index in (1, 2):
        judge(*HW1, "--marks", "marks.csv", "--shard", f"{index}/2", "--out", wrote / f"shard-{index}", exit=0)
    (wrote / "term.json").write_text(judge("term", wrote / "hw1", wrote / "hw2", "--format", "json", exit=0).stdout)
    judge("pack", "--out", wrote / "kit", exit=0)
    # The judge never reads its pages back.
    shutil.copytree(wrote, release / "wrote", ignore=shutil.ignore_patterns("*.html", "feedback*", ".lock"))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        record(Path(sys.argv[1]).resolve(), Path(temporary))
