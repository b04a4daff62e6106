"""Measures the judge against a shell loop and other tools. Each figure is a ratio taken in this one run."""

import argparse
import os
import statistics
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass, replace
from fnmatch import fnmatch
from pathlib import Path
from typing import Iterator

from measuring import BIN, JOBS, Cost, Judge, first_on_path, run, write, write_all, write_class
from parts import PARTS
from rows import MAIN, ROWS, Row

EDITS = 3
MOST_MIB = 200

# Prints the hand-in's name if it passes.
ONE_STUDENT = """
problem=$1 once=$2 work=$(mktemp -d)
cp -r "$3/." "$work" && cd "$work" && (LOOP) >&2 && echo "${3##*/}"
rm -r "$work"
"""


@dataclass(frozen=True)
class Comparison:
    loop: Cost
    judge: Cost
    empty_cache: Cost
    again: Cost

    @property
    def ratio(self) -> float:
        return self.loop.wall / self.judge.wall


def shell_loop(row: Row, problem: Path, once: Path, hand_ins: Path, scores: list[int]) -> Cost:
    students = sorted(hand_ins.iterdir())
    listed = write(hand_ins.with_suffix(".txt"), "\n".join(map(str, students)))
    # A variable such as NODE_EXTRA_CA_CERTS would slow the loop down, and the judge's sandbox passes on none.
    variables = [f"{name}={os.environ[name]}" for name in ("PATH", "HOME")]
    cost = run("env", "-i", *variables, "xargs", "-a", listed, "-d", "\n", "-P", JOBS, "-n", 1, "bash", "-c",
               ONE_STUDENT.replace("LOOP", row.loop), "loop", problem, once)
    if sorted(cost.output.split()) != [student.name for student, score in zip(students, scores) if score == 100]:
        raise SystemExit(f"wrong marks from the loop for {hand_ins}; it passed only: {cost.output}")
    return cost


def compare(row: Row, judge: Judge, folder: Path) -> Comparison:
    """The first class, or the first save, fills the cache. Of the later ones, that with the median ratio counts."""
    problem = write_all(folder / "stats", row.problem())
    once = folder / "once"
    once.mkdir()
    run("bash", "-c", f'problem=$1 once=$2; cd "$once"; {row.prepare}', "prepare", problem, once)

    def new_class(index: int) -> tuple[Path, list[int]]:
        numbers = range(index * row.students, (index + 1) * row.students)
        return (write_class(folder / f"class-{index}", numbers, row.files_of),
                [50 if row.is_wrong(number) else 100 for number in numbers])

    def ours(hand_ins: Path, scores: list[int]) -> Cost:
        return judge.grade(problem, hand_ins, scores) if row.students > 1 else judge.run(problem, *hand_ins.iterdir())

    first = ours(*new_class(0))
    later = [Comparison(shell_loop(row, problem, once, *work), ours(*work), first, ours(*work))
             for work in map(new_class, range(1, 2 if row.students > 1 else 1 + EDITS))]
    return sorted(later, key=lambda comparison: comparison.ratio)[len(later) // 2]


@contextmanager
def new_folder(name: str, kept: Path | None) -> Iterator[Path]:
    """A folder with an empty cache."""
    with tempfile.TemporaryDirectory(prefix="judge-benchmark-") as temporary:
        folder = Path(tempfile.mkdtemp(prefix=f"{name}-", dir=kept.resolve()) if kept else temporary)
        os.environ["JUDGE_CACHE_DIR"] = str(folder / "cache")
        yield folder


def print_cells(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_head(*titles: str) -> None:
    print()
    print_cells(*titles)
    print_cells(*["---"] * len(titles))


def print_rows(rows: list[Row], judge: Judge, kept: Path | None) -> None:
    print_head("Row", "Work", "Students", "Times as fast", "Target", "Judge, s (CPU)", "Loop, s (CPU)", "By CPU",
               "Empty cache", "Again", "MiB")
    ratios: dict[str, float] = {}
    most_mib = 0
    for row in rows:
        with new_folder(row.name, kept) as folder, first_on_path(row.python):
            found = compare(row, judge, folder)
        loop, mib = found.loop, max(found.judge.peak_mib, found.empty_cache.peak_mib)
        ratios[row.name], most_mib = found.ratio, max(most_mib, mib)
        target = f"{row.target:g}{' (missed)' if found.ratio < row.target else ''}" if row.target else ""
        print_cells(row.name, row.work, row.students, f"{found.ratio:.2f}", target,
                    *(f"{cost.wall:.2f} ({cost.cpu:.2f})" for cost in (found.judge, loop)),
                    f"{loop.cpu / found.judge.cpu:.2f}", f"{loop.wall / found.empty_cache.wall:.2f}",
                    f"{loop.wall / found.again.wall:.0f}", mib)
    if main := sorted((ratio, name) for name, ratio in ratios.items() if name in MAIN):
        print(f"\nGeometric mean of {len(main)} of the {len(MAIN)} main rows: "
              f"{statistics.geometric_mean(ratio for ratio, _ in main):.2f} (target: 2), "
              f"from {main[0][0]:.2f} ({main[0][1]}) to {main[-1][0]:.2f} ({main[-1][1]}).")
    print(f"The judge's peak memory: {most_mib} MiB (target: under {MOST_MIB}).")


def main() -> None:
    names = [*(row.name for row in ROWS), *PARTS]
    groups = {"main": list(MAIN), "rows": [row.name for row in ROWS], "parts": list(PARTS)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", default=["rows", "cases"],
                        help=f"a group ({', '.join(groups)}), a pattern such as 'edit-*', or any of: "
                             f"{', '.join(names)} (default: rows cases)")
    parser.add_argument("--judge", type=Path, default=BIN / "judge", help="the program to measure")
    parser.add_argument("--students", type=int, metavar="N", help="the size of every class, from 2")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="leave the problems, classes and caches here")
    options = parser.parse_args()
    chosen: list[str] = []
    for pattern in options.names:
        chosen += (groups.get(pattern) or [name for name in names if fnmatch(name, pattern)]
                   or parser.error(f"unknown name: {pattern}"))
    if options.students is not None and options.students < 2:
        parser.error("a class needs at least 2 students")
    if options.keep:
        options.keep.mkdir(parents=True, exist_ok=True)
    judge = Judge(options.judge.resolve())

    print(f"{JOBS} jobs on both sides.")
    if rows := [replace(row, students=options.students) if options.students and row.students > 1 else row
                for row in ROWS if row.name in chosen]:
        print_rows(rows, judge, options.keep)
    if parts := [name for name in PARTS if name in chosen]:
        print_head("Work", "Measured", "Target")
    for name in parts:
        with new_folder(name, options.keep) as folder:
            for figure in PARTS[name](judge, folder):
                print_cells(figure.work, figure.measured, figure.target + ("" if figure.met else " (missed)"))


if __name__ == "__main__":
    main()
