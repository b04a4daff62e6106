"""The parts of the benchmark that compare the judge with something other than the loop."""

import json
import shutil
import statistics
import subprocess
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Callable, Iterator

import problems
import programs
from measuring import BIN, JOBS, Judge, Word, empty_the_cache, first_on_path, run, write, write_all, write_class
from rows import DEBIAN_PYTHON

REGRADE_STUDENTS, REGRADE_TESTS = 200, 2000


@dataclass
class Figure:
    work: str
    measured: str
    target: str = ""
    met: bool = True


def seconds(*command: Word) -> float:
    return run(*command).wall


def medians(rounds: int, *measures: Callable[[], float]) -> list[float]:
    """The measures take turns, so that a change in the machine's speed touches all alike."""
    samples = [[measure() for measure in measures] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*samples)]


def faster(work: str, other: float, ours: float, times: float | None = None) -> Figure:
    measured = f"{other / ours:.2f} times as fast ({ours:.3g} s against {other:.3g} s)"
    return Figure(work, measured, f"{times:g} times" if times else "", not times or other / ours >= times)


def costs(work: str, other: float, ours: float, times: float | None = None) -> Figure:
    measured = f"{ours / other:.2f} times ({ours * 1000:,.2f} ms against {other * 1000:,.2f} ms)"
    return Figure(work, measured, f"at most {times:g}" if times else "", not times or ours / other <= times)


def cases_figures(judge: Judge, folder: Path) -> Iterator[Figure]:
    first, later = {}, {}
    for count in (30, 300):
        empty_the_cache()
        problem = write_all(folder / f"{count}/stats", problems.pytest(count))
        with first_on_path(DEBIAN_PYTHON):
            first[count], later[count] = (
                judge.run(problem, write_all(folder / f"student-{number}", programs.python_function(number))).cpu
                for number in (1, 2))
        # The first run tests the reference and a student, and also tries the tools.
        yield Figure(f"The first run of {count} pytest cases, against the next student's",
                     f"{first[count] / later[count]:.1f} times the CPU ({first[count]:.3g} s against "
                     f"{later[count]:.3g} s)")
    yield Figure("The first run of 300 cases, against 30", f"{first[300] / first[30]:.1f} times the CPU",
                 "at most 10", first[300] <= 10 * first[30])


def peer_figures(folder: Path, program: Path, spawn: Callable[..., float]) -> Iterator[Figure]:
    peers: dict[str, list[Word]] = {}
    if bwrap := shutil.which("bwrap"):
        peers["bubblewrap"] = [bwrap, "--unshare-all", "--ro-bind", folder, "/box", f"/box/{program.name}"]
    if isolate := shutil.which("isolate"):
        box = Path(subprocess.check_output([isolate, "--box-id=917", "--init"], text=True).strip())
        shutil.copy(program, box / "box")
        peers["isolate, box reused"] = [isolate, "--box-id=917", "--silent", "--time=1", "--run", program.name]
    for name, command in peers.items():
        bare, theirs = medians(3, lambda: spawn(1000, program), lambda: spawn(100, *command))
        yield costs(f"  the same through {name}", bare, theirs)
    if isolate:
        seconds(isolate, "--box-id=917", "--cleanup")


def spawn_figures(judge: Judge, folder: Path) -> Iterator[Figure]:
    few, many = 200, 2200
    source, program = write(folder / "sum.c", programs.SUM), folder / "sum"
    seconds("gcc", "-std=gnu17", "-O2", "-static", "-o", program, source)
    sums = {count: write_all(folder / f"sum-{count}", problems.sums(count)) for count in (few, many)}
    test = write(folder / "test.in", "1 2\n")

    def spawn(count: int, *command: Word) -> float:
        return seconds(BIN / "spawn_benchmark", count, test, *command) / count

    for isolation in ("namespaces", "landlock"):
        def tests(count: int) -> float:
            return seconds(judge.binary, "run", source, "-p", sums[count], "-j", 1, "--isolation", isolation)

        try:
            tests(few)
        except SystemExit:
            yield Figure(f"One more tiny test, {isolation}", "that isolation does not work here")
            continue
        bare, ours = medians(7, lambda: spawn(many, program), lambda: (tests(many) - tests(few)) / (many - few))
        yield costs(f"One more tiny test, {isolation}", bare, ours, 1.25)
    yield from peer_figures(folder, program, spawn)


def compare_figures(judge: Judge, folder: Path) -> Iterator[Figure]:
    block = "".join(f"{number * 7919 % 1000003} {number}\n" for number in range(100_000))
    text = block * (100_000_000 // len(block) + 1)
    expected, same = write(folder / "expected", text), write(folder / "same", text)
    spaced = write(folder / "spaced", text.replace("\n", " \n"))
    ours = BIN / "compare_benchmark"
    cmp, mine = medians(7, lambda: seconds("cmp", expected, same), lambda: seconds(ours, expected, same))
    yield costs("Comparing 100 MB, identical, against cmp", cmp, mine, 1.5)
    diff, mine = medians(3, lambda: seconds("diff", "-Z", expected, spaced), lambda: seconds(ours, expected, spaced))
    yield faster("Comparing 100 MB, trailing spaces, against diff -Z", diff, mine, 10)


def scale_figures(judge: Judge, folder: Path) -> Iterator[Figure]:
    problem = write_all(folder / "stats", problems.stats())
    results = []
    for size in (300, 3000):
        empty_the_cache()
        hand_ins = write_class(folder / f"class-{size}", range(size),
                               lambda number: programs.c(number) if number % 50 else programs.cpp(number // 50))
        results.append(judge.grade(problem, hand_ins, [100] * size))
    small, large, memory = results[0].wall, results[1].wall, results[1].peak_mib
    yield Figure("3,000 submissions against 300",
                 f"{large / small:.1f} times ({large:.0f} s against {small:.1f} s)", "at most 11", large / small <= 11)
    yield Figure("  the judge's peak memory", f"{memory} MiB", "under 200 MiB", memory < 200)


def regrade_figures(judge: Judge, folder: Path) -> Iterator[Figure]:
    problem = write_all(folder / "sum", problems.sums(REGRADE_TESTS))
    # Equal sources run once, which keeps the first grading short. Each student still has results of their own.
    hand_ins = write_class(folder / "class", range(REGRADE_STUDENTS),
                           lambda number: {"sum.c": f"{programs.SUM}// {number % 8}\n"})
    judge.grade(problem, hand_ins, [100] * REGRADE_STUDENTS, "--out", folder / "results")
    memory = judge.grade(problem, hand_ins, [100] * REGRADE_STUDENTS, "--out", folder / "results").peak_mib
    yield Figure(f"Peak memory of a regrade of {REGRADE_STUDENTS} students with {REGRADE_TESTS:,} tests each",
                 f"{memory} MiB", "under 200 MiB", memory < 200)


def stability_figures(judge: Judge, folder: Path) -> Iterator[Figure]:
    limit_ms = 200

    def burn(steps: int, runs: int, time_limit: str) -> list[dict[str, float | str]]:
        source = write(folder / "burn.c", programs.BURN.format(steps=steps))
        tests = "".join(f"  - {{in: '{run}', out: done}}\n" for run in range(runs))
        problem = write(folder / "burn/problem.yaml", f"limits: {{time: {time_limit}}}\ntests:\n{tests}").parent
        done = subprocess.run([judge.binary, "run", source, "-p", problem, "--format", "json"], capture_output=True)
        return list(json.loads(done.stdout)["tests"])

    trial = 100_000_000
    steps_in_limit = trial * limit_ms / min(float(test["cpu_ms"]) for test in burn(trial, 8, "10s"))
    load = [subprocess.Popen(["timeout", "600", "sh", "-c", "while :; do :; done"]) for _ in range(JOBS)]
    try:
        for share, verdict in ((0.7, "AC"), (1.3, "TLE")):
            verdicts = Counter(test["verdict"] for test in burn(int(steps_in_limit * share), 100, f"{limit_ms}ms"))
            yield Figure(f"{share} of the time limit, every core loaded",
                         f"{verdict} {verdicts[verdict]} times of 100", "100", verdicts[verdict] == 100)
    finally:
        for process in load:
            process.terminate()
            process.wait()


PARTS = {"cases": cases_figures, "spawn": spawn_figures, "compare": compare_figures, "scale": scale_figures,
         "regrade": regrade_figures, "stability": stability_figures}
