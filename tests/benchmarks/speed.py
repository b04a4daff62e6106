"""Measures the judge against a shell loop and other tools. Each row is a ratio taken in this one run."""

import argparse
import json
import os
import shlex
import shutil
import statistics
import subprocess
import tempfile
import time
from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Callable, Iterator

import workloads
from workloads import write

BIN = Path(os.environ.get("JUDGE_BUILD_DIR", Path(__file__).resolve().parents[2] / "build")) / "bin"
JOBS = len(os.sched_getaffinity(0))

STUDENTS = 30
FEWER_STUDENTS = 12  # Where the loop is slow.
REGRADE_STUDENTS, REGRADE_TESTS = 200, 2000
DEBIAN_PYTHON = "/usr/bin/python3"


def every_test(build: str, run: str) -> str:
    """What the loop does with one submission. $1 is the problem, $2 the source and $work a new folder."""
    return f"""
        {build} || exit 1
        for input in "$1"/data/*.in; do
          timeout 10 {run} < "$input" > "$work/output" && diff -Z "$work/output" "${{input%.in}}.ans" || exit 1
        done
    """


CPP_LOOP = every_test('g++ -std=gnu++17 -O2 -o "$work/program" "$2"', '"$work/program"')
JAVA_LOOP = every_test('javac -d "$work" "$2"', 'java -cp "$work" Stats')
CATCH2_LOOP = 'g++ -std=gnu++17 -O2 -I "${2%/*}" -o "$work/tests" "$1/test_stats.cpp" && "$work/tests"'
PYTEST_LOOP = f'cp "$1/test_stats.py" "$2" "$work" && cd "$work" && {DEBIAN_PYTHON} -m pytest -q'

Word = str | int | Path


@dataclass
class Row:
    work: str
    measured: str
    target: str = ""
    met: bool = True


def seconds(*command: Word, stdin: str = "") -> float:
    start = time.perf_counter()
    done = subprocess.run([str(word) for word in command], input=stdin, capture_output=True, text=True)
    if done.returncode != 0:
        raise SystemExit(f"{command} failed:\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
    return time.perf_counter() - start


def medians(rounds: int, *measures: Callable[[], float]) -> list[float]:
    """The measures take turns, so that a change in the machine's speed touches all alike."""
    samples = [[measure() for measure in measures] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*samples)]


def faster(work: str, other: float, ours: float, times: float | None = None) -> Row:
    measured = f"{other / ours:.2f} times as fast ({ours:.3g} s against {other:.3g} s)"
    return Row(work, measured, f"{times:g} times" if times else "", not times or other / ours >= times)


def costs(work: str, other: float, ours: float, times: float | None = None) -> Row:
    measured = f"{ours / other:.2f} times ({ours * 1000:,.2f} ms against {other * 1000:,.2f} ms)"
    return Row(work, measured, f"at most {times:g}" if times else "", not times or ours / other <= times)


def shell_loop(problem: Path, sources: list[Path], script: str = CPP_LOOP) -> float:
    in_new_folder = f'work=$(mktemp -d) && ({script}) && rm -r "$work"'
    return seconds("xargs", "-P", JOBS, "-n", 1, "bash", "-c", in_new_folder, "loop", problem,
                   stdin="\n".join(map(str, sources)))


def empty_the_cache() -> None:
    shutil.rmtree(os.environ["JUDGE_CACHE_DIR"], ignore_errors=True)


@contextmanager
def first_on_path(program: str) -> Iterator[None]:
    path = os.environ["PATH"]
    os.environ["PATH"] = f"{Path(program).parent}:{path}"
    try:
        yield
    finally:
        os.environ["PATH"] = path


def peak_of_grading_process(judge: int) -> int:
    """In KiB, or 0 if there is none. The process that was started only waits for its child, which grades."""
    try:
        [child] = Path(f"/proc/{judge}/task/{judge}/children").read_text().split()
        status = Path(f"/proc/{child}/status").read_text().split()
        return int(status[status.index("VmHWM:") + 1])
    except (OSError, ValueError):
        return 0


def grade_all_right(problem: Path, hand_ins: Path, *options: str | Path) -> tuple[float, int]:
    """Seconds and the judge's peak memory in MiB. A time counts only if every mark is right."""
    with tempfile.TemporaryFile() as output:
        start = time.perf_counter()
        judge = subprocess.Popen([BIN / "judge", "grade", hand_ins, "-p", problem, "-j", str(JOBS), "--format", "json",
                                  *options], stdout=output, stderr=subprocess.DEVNULL)
        peak_kib = 0
        # Sampled, because wait4 would report the largest compiler instead.
        while judge.poll() is None:
            peak_kib = max(peak_kib, peak_of_grading_process(judge.pid))
            time.sleep(min(0.02, (time.perf_counter() - start) / 20))
        took = time.perf_counter() - start
        output.seek(0)
        scores = [student["score"] for student in json.load(output)["students"]]
    if scores != [100] * len(list(hand_ins.iterdir())):
        raise SystemExit(f"wrong marks for {hand_ins}")
    return took, peak_kib // 1024


def loop_and_judge(problem: Path, hand_ins: Path, script: str = CPP_LOOP) -> tuple[float, float]:
    return shell_loop(problem, sorted(hand_ins.glob("*/*")), script), grade_all_right(problem, hand_ins)[0]


def class_rows(folder: Path) -> Iterator[Row]:
    problem = workloads.write_stats_problem(folder / "stats")
    starts = iter(range(0, 1000, STUDENTS))

    def new_class(empty_cache: bool) -> tuple[float, float, Path]:
        if empty_cache:
            empty_the_cache()
        start = next(starts)
        hand_ins = workloads.write_class(folder / f"class-{start}", range(start, start + STUDENTS))
        return *loop_and_judge(problem, hand_ins), hand_ins

    first_classes, next_classes = zip(*[(new_class(True), new_class(False)) for _ in range(3)])
    for name, runs, times in [(f"{STUDENTS} C++ submissions of 30 tests, empty cache", first_classes, 3),
                              ("The next such class", next_classes, 4.5)]:
        _, loop, ours = statistics.median_low((loop / ours, loop, ours) for loop, ours, _ in runs)
        yield faster(name, loop, ours, times)
    loop, _, hand_ins = next_classes[-1]
    yield faster("The same class again", loop, medians(5, lambda: grade_all_right(problem, hand_ins)[0])[0], 100)


def edit_rows(folder: Path) -> Iterator[Row]:
    problem = workloads.write_stats_problem(folder / "stats")
    source = folder / "stats.cpp"
    versions = iter(range(0, 1000, 2))

    def edit_and_run() -> float:
        write(source, workloads.cpp_submission(next(versions)))
        return seconds(BIN / "judge", "run", source, "-p", problem, "-j", JOBS)

    first = edit_and_run()
    saves, loops = zip(*[(edit_and_run(), shell_loop(problem, [source])) for _ in range(7)])
    loop = statistics.median(loops)
    yield faster("One edited bits/stdc++.h file, from its second save on", loop, statistics.median(saves), 3)
    yield faster(f"  the slowest of those, save {saves.index(max(saves)) + 2}", loop, max(saves), 1)
    yield faster("  its first save, on an empty cache", loop, first)


def next_class(problem: Path, name: str, source: Callable[[int], str], script: str) -> tuple[float, float]:
    """The judge has graded another class of the same size before."""
    first, second = (workloads.write_hand_ins(problem.with_name(f"class-{start}"),
                                              range(start, start + FEWER_STUDENTS), name, source)
                     for start in (0, FEWER_STUDENTS))
    grade_all_right(problem, first)
    return loop_and_judge(problem, second, script)


def long_rows(folder: Path) -> Iterator[Row]:
    problem = workloads.write_routes_problem(folder / "routes")
    yield faster(f"The next class of {FEWER_STUDENTS} C++ programs of 150 lines",
                 *next_class(problem, "routes.cpp", workloads.routes_submission, CPP_LOOP))


def java_rows(folder: Path) -> Iterator[Row]:
    problem = workloads.write_stats_problem(folder / "stats")
    yield faster(f"The next class of {FEWER_STUDENTS} Java submissions",
                 *next_class(problem, "Stats.java", workloads.java_submission, JAVA_LOOP), 1.4)


def python_rows(folder: Path) -> Iterator[Row]:
    problem = workloads.write_stats_problem(folder / "stats")
    hand_ins = workloads.write_hand_ins(folder / "class", range(STUDENTS), "stats.py", workloads.python_submission)
    interpreters = {"Debian's interpreter": DEBIAN_PYTHON}
    # A shim would slow the loop down, so both sides get the interpreter behind it.
    other = subprocess.check_output(["python3", "-c", "import sys; print(sys.executable)"], text=True).strip()
    if not Path(other).samefile(DEBIAN_PYTHON):
        interpreters[other] = other
    for name, python in interpreters.items():
        empty_the_cache()
        with first_on_path(python):
            times = loop_and_judge(problem, hand_ins, every_test("true", f'{shlex.quote(python)} "$2"'))
        yield faster(f"{STUDENTS} Python submissions, empty cache, {name}", *times, 3)


def catch2_rows(folder: Path) -> Iterator[Row]:
    problem = workloads.write_catch2_problem(folder / "stats")
    first, second = (workloads.write_hand_ins(folder / f"class-{numbers.start}", numbers, "stats.hpp",
                                              lambda number: workloads.CPP_UNIT.format(id=number))
                     for numbers in (range(STUDENTS), range(STUDENTS, STUDENTS + FEWER_STUDENTS)))
    sample = sorted(first.glob("*/*"))[:JOBS]
    each = shell_loop(problem, sample, CATCH2_LOOP) / len(sample)
    yield faster(f"{STUDENTS} submissions of 30 Catch2 cases, empty cache; the loop's time is scaled from "
                 f"{len(sample)}", each * STUDENTS, grade_all_right(problem, first)[0], 10)
    yield faster(f"The next such class, of {FEWER_STUDENTS}", each * FEWER_STUDENTS,
                 grade_all_right(problem, second)[0], 10)


def pytest_rows(folder: Path) -> Iterator[Row]:
    problem = workloads.write_pytest_problem(folder / "stats")
    with first_on_path(DEBIAN_PYTHON):
        times = next_class(problem, "stats.py", lambda number: workloads.PYTHON_UNIT.format(id=number), PYTEST_LOOP)
    yield faster(f"The next class of {FEWER_STUDENTS} submissions of 30 pytest cases", *times, 1)


def peer_rows(folder: Path, program: Path, spawn: Callable[..., float]) -> Iterator[Row]:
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


def spawn_rows(folder: Path) -> Iterator[Row]:
    few, many = 200, 2200
    source, program = write(folder / "sum.c", workloads.SUM), folder / "sum"
    seconds("gcc", "-std=gnu17", "-O2", "-static", "-o", program, source)
    problems = {count: workloads.write_sum_problem(folder / f"sum-{count}", count) for count in (few, many)}
    test = write(folder / "test.in", "1 2\n")

    def spawn(count: int, *command: Word) -> float:
        return seconds(BIN / "spawn_benchmark", count, test, *command) / count

    for isolation in ("namespaces", "landlock"):
        def run(count: int) -> float:
            return seconds(BIN / "judge", "run", source, "-p", problems[count], "-j", 1, "--isolation", isolation)

        try:
            run(few)
        except SystemExit:
            yield Row(f"One more tiny test, {isolation}", "that isolation does not work here")
            continue
        bare, ours = medians(7, lambda: spawn(many, program), lambda: (run(many) - run(few)) / (many - few))
        yield costs(f"One more tiny test, {isolation}", bare, ours, 1.25)
    yield from peer_rows(folder, program, spawn)


def compare_rows(folder: Path) -> Iterator[Row]:
    block = "".join(f"{number * 7919 % 1000003} {number}\n" for number in range(100_000))
    text = block * (100_000_000 // len(block) + 1)
    expected, same = write(folder / "expected", text), write(folder / "same", text)
    spaced = write(folder / "spaced", text.replace("\n", " \n"))
    ours = BIN / "compare_benchmark"
    cmp, mine = medians(7, lambda: seconds("cmp", expected, same), lambda: seconds(ours, expected, same))
    yield costs("Comparing 100 MB, identical, against cmp", cmp, mine, 1.5)
    diff, mine = medians(3, lambda: seconds("diff", "-Z", expected, spaced), lambda: seconds(ours, expected, spaced))
    yield faster("Comparing 100 MB, trailing spaces, against diff -Z", diff, mine, 10)


def scale_rows(folder: Path) -> Iterator[Row]:
    problem = workloads.write_stats_problem(folder / "stats")
    results = []
    for size in (300, 3000):
        empty_the_cache()
        results.append(grade_all_right(problem, workloads.write_class(folder / f"class-{size}", range(size), 50)))
    (small, _), (large, memory) = results
    yield Row("3,000 submissions against 300", f"{large / small:.1f} times ({large:.0f} s against {small:.1f} s)",
              "at most 11", large / small <= 11)
    yield Row("  the judge's peak memory", f"{memory} MiB", "under 200 MiB", memory < 200)


def regrade_rows(folder: Path) -> Iterator[Row]:
    problem = workloads.write_sum_problem(folder / "sum", REGRADE_TESTS)
    # Equal sources run once, which keeps the first grading short. Each student still has results of their own.
    hand_ins = workloads.write_hand_ins(folder / "class", range(REGRADE_STUDENTS), "sum.c",
                                        lambda number: f"{workloads.SUM}// {number % 8}\n")
    grade_all_right(problem, hand_ins, "--out", folder / "results")
    _, memory = grade_all_right(problem, hand_ins, "--out", folder / "results")
    yield Row(f"Peak memory of a regrade of {REGRADE_STUDENTS} students with {REGRADE_TESTS:,} tests each",
              f"{memory} MiB", "under 200 MiB", memory < 200)


def stability_rows(folder: Path) -> Iterator[Row]:
    limit_ms = 200

    def judge(steps: int, runs: int, time_limit: str) -> list[dict[str, float | str]]:
        source = write(folder / "burn.c", workloads.BURN.format(steps=steps))
        tests = "".join(f"  - {{in: '{run}', out: done}}\n" for run in range(runs))
        problem = write(folder / "burn/problem.yaml", f"limits: {{time: {time_limit}}}\ntests:\n{tests}").parent
        done = subprocess.run([BIN / "judge", "run", source, "-p", problem, "--format", "json"], capture_output=True)
        return list(json.loads(done.stdout)["tests"])

    trial = 100_000_000
    steps_in_limit = trial * limit_ms / min(float(test["cpu_ms"]) for test in judge(trial, 8, "10s"))
    load = [subprocess.Popen(["timeout", "600", "sh", "-c", "while :; do :; done"]) for _ in range(JOBS)]
    try:
        for share, verdict in ((0.7, "AC"), (1.3, "TLE")):
            verdicts = Counter(test["verdict"] for test in judge(int(steps_in_limit * share), 100, f"{limit_ms}ms"))
            yield Row(f"{share} of the time limit, every core loaded", f"{verdict} {verdicts[verdict]} times of 100",
                      "100", verdicts[verdict] == 100)
    finally:
        for process in load:
            process.terminate()
            process.wait()


PARTS = {"class": class_rows, "long": long_rows, "edit": edit_rows, "python": python_rows, "java": java_rows,
         "catch2": catch2_rows, "pytest": pytest_rows, "spawn": spawn_rows, "compare": compare_rows,
         "scale": scale_rows, "regrade": regrade_rows, "stability": stability_rows}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of: {', '.join(PARTS)} (default: all)")
    parts = parser.parse_args().parts or list(PARTS)
    if unknown := set(parts) - set(PARTS):
        parser.error(f"unknown part: {', '.join(sorted(unknown))}")
    print(f"{JOBS} jobs on both sides.\n\n| Work | Measured | Target |\n| --- | --- | --- |", flush=True)
    for part in parts:
        with tempfile.TemporaryDirectory(prefix="judge-benchmark-") as folder:
            os.environ["JUDGE_CACHE_DIR"] = f"{folder}/cache"
            for row in PARTS[part](Path(folder)):
                print(f"| {row.work} | {row.measured} | {row.target}{'' if row.met else ' (missed)'} |", flush=True)


if __name__ == "__main__":
    main()
