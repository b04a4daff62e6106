"""Times commands, and the judge in particular."""

import json
import os
import resource
import shutil
import subprocess
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator

from programs import Files, HandIn

BIN = Path(os.environ.get("JUDGE_BUILD_DIR", Path(__file__).resolve().parents[2] / "build")) / "bin"
JOBS = len(os.sched_getaffinity(0))

Word = str | int | Path


@dataclass(frozen=True)
class Cost:
    wall: float
    cpu: float  # Of the whole process tree. The judge waits for its workers, and they wait for every run.
    peak_mib: int
    output: str


def write(path: Path, text: str) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def write_all(folder: Path, files: Files) -> Path:
    for name, text in files.items():
        write(folder / name, text)
    return folder


def write_class(folder: Path, numbers: range, hand_in: HandIn) -> Path:
    for number in numbers:
        write_all(folder / f"student-{number:04}", hand_in(number))
    return folder


def empty_the_cache() -> None:
    shutil.rmtree(os.environ["JUDGE_CACHE_DIR"], ignore_errors=True)


@contextmanager
def first_on_path(program: str | None) -> Iterator[None]:
    path = os.environ["PATH"]
    if program:
        os.environ["PATH"] = f"{Path(program).parent}:{path}"
    try:
        yield
    finally:
        os.environ["PATH"] = path


def peak_kib(process: int) -> int:
    """The larger of a process's peak and its children's, since `judge grade` works in a child. 0 if they have ended."""
    try:
        family = [str(process), *Path(f"/proc/{process}/task/{process}/children").read_text().split()]
        statuses = [Path(f"/proc/{member}/status").read_text().split() for member in family]
        return max(int(status[status.index("VmHWM:") + 1]) for status in statuses)
    except (OSError, ValueError):
        return 0


def cpu_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run(*command: Word, watch_memory: bool = False) -> Cost:
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        cpu, start, peak = cpu_of_children(), time.perf_counter(), 0
        process = subprocess.Popen([str(word) for word in command], stdin=subprocess.DEVNULL, stdout=output,
                                   stderr=errors)
        # Memory is sampled, because wait4 would report the largest compiler instead.
        while watch_memory and process.poll() is None:
            peak = max(peak, peak_kib(process.pid))
            time.sleep(min(0.02, (time.perf_counter() - start) / 50))
        process.wait()
        wall = time.perf_counter() - start
        output.seek(0)
        errors.seek(0)
        if process.returncode != 0:
            raise SystemExit(f"{command} failed:\n{output.read()[-2000:]}{errors.read()[-2000:]}")
        return Cost(wall, cpu_of_children() - cpu, peak // 1024, output.read())


@dataclass(frozen=True)
class Judge:
    """A time counts only if every mark is right."""

    binary: Path

    def grade(self, problem: Path, hand_ins: Path, scores: list[int], *options: Word) -> Cost:
        cost = run(self.binary, "grade", hand_ins, "-p", problem, "-j", JOBS, "--format", "json", *options,
                   watch_memory=True)
        given = [student["score"] for student in json.loads(cost.output)["students"]]
        if given != scores:
            raise SystemExit(f"wrong marks for {hand_ins}: {given}")
        return cost

    def run(self, problem: Path, hand_in: Path) -> Cost:
        """The judge exits with 0 only if every test passes."""
        return run(self.binary, "run", hand_in, "-p", problem, "-j", JOBS, watch_memory=True)
