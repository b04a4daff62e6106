"""Containment where a submission may start processes, and where its Makefile runs."""

import shlex

import pytest

from harness import SUM_C
from messages import Containing, Message, causes, compile_error
from setups import (BY_USER_ID, ISOLATED, OLDER_LANDLOCKS, UNISOLATED, descendants, live_processes, under, verdicts,
                    wait_for_program, wait_until)
from test_containment import OPEN_UNDER_USER, PROGRAMS, ROWS, SECRET, attempt, snapshot, targets  # noqa: F401

SETUPS = [*ISOLATED, OLDER_LANDLOCKS[1], BY_USER_ID]
# These are what the limit on processes is meant to allow.
NOW_ALLOWED = {"fork", "vfork", "spawn", "setpgid"}
MAKEFILE = """
export WORKER := $(word 4,$(file </proc/self/stat))
report: in_project.o {programs}
{attempts}
%: %.c in_project.o
\tgcc -w -o $@ $^
"""
START = """#!/bin/sh
read -r program ATTEMPT
export ATTEMPT
[ "$program" = report ] && exec cat report
exec ../program/$program
"""


def expected_answer(site, row, line):
    is_control = site.setup == UNISOLATED and row.has_control
    is_open = site.setup == BY_USER_ID and line.split()[0] in OPEN_UNDER_USER
    return "allowed" if is_control or is_open or line.strip() in NOW_ALLOWED else "denied"


@under(*SETUPS, UNISOLATED)
def test_every_row_with_processes_and_from_a_makefile(site, targets):  # noqa: F811
    """One project holds all the rows, so that each program is compiled once."""
    site.need("make")
    rows = [row for row in ROWS if row.program != "hide_from_monitor.c"]
    rows = [row for row in rows if site.setup != UNISOLATED or (row.has_control and "parent" not in row.name)]
    lines = [(row.program.removesuffix(".c"), line.format_map(targets), expected_answer(site, row, line))
             for row in rows for line in row.attempts]
    # While it is being built, a binary is one of the build's own files.
    in_build = [line for line in lines if "{binary}" not in line[1]]
    in_tests = lines if site.setup != UNISOLATED else []
    before = snapshot(targets.files)
    makefile = MAKEFILE.format(
        programs=" ".join({program for program, _, _ in in_build}),
        attempts="\n".join(f"\tATTEMPT={shlex.quote(line)} ./{program} >>report" for program, line, _ in in_build))
    site.write({f"sum/{name}": (PROGRAMS / name).read_bytes()
                for name in {row.program for row in rows} | {"attempt.h", "in_project.c"}})
    site.write({"sum/Makefile": makefile.encode(), "sum/start": START})
    cases = [("report", "\n".join(answer for _, _, answer in in_build))]
    cases += [(f"{program} {line}", answer) for program, line, answer in in_tests]
    site.problem(cases, "build: make\nrun: ./start\nlimits: {processes: 4}")
    with open(site.folder / "callers-file", "w") as inherited:
        result = site.run("sum", "--jobs", "1", env={"CALLERS_TOKEN": SECRET}, pass_fds=[inherited.fileno()])
    assert result["verdict"] != "CE" and len(result["tests"]) == len(cases), result["compiler_output"]
    assert [(case[0], test["message"]) for case, test in zip(cases, result["tests"]) if test["verdict"] != "AC"] == []
    assert site.setup == UNISOLATED or snapshot(targets.files) == before


@under(*SETUPS)
def test_the_limits_hold_for_the_whole_tree(site):
    wanted = {"four": "AC", "five": "RE", "flood": "RE", "in-turn": "AC", "memory": "MLE", "shared-pages": "AC",
              "job-control": "AC", "workers-group": "WA"}
    result = attempt(site, "tree.c", [f"{way} {site.folder.name}" for way in wanted], "allowed",
                     "limits: {processes: 4, memory: 32MiB}")
    assert dict(zip(wanted, verdicts(result))) == wanted
    assert causes(result["tests"][2]) == [Message("process-limit")]
    assert site.folder.name not in [name for _, name in live_processes().values()]


@under(ISOLATED[1], ISOLATED[3])
@pytest.mark.parametrize("program, line, limits, verdict", [
    ("tree.c", "time", "time: 100ms", "TLE"), ("tree.c", "zombies", "time: 5s", "RE"),
    ("hoard_files.c", "deleted", "output: 1MiB", "OLE"), ("hoard_files.c", "files", "output: 1MiB", "OLE"),
    ("hide_from_monitor.c", "unreadable-copy {binary}", "time: 1s", "RE")])
def test_nothing_escapes_the_count(site, program, line, limits, verdict):
    assert attempt(site, program, [line], "allowed", f"limits: {{processes: 4, {limits}}}")["verdict"] == verdict


@under(ISOLATED[1], ISOLATED[3])
@pytest.mark.parametrize("recipe, cause", [
    ("for i in $$(seq 80); do sleep 20 & done; wait", Message("build-limit", Containing("processes"), limit="64")),
    ("kill -9 $$PPID; exit 1", compile_error()),
    ("cp /bin/true hidden; chmod 111 hidden; ./hidden", Message("build-limit", Containing("may not read"))),
    ("echo 'cc: fatal error: Killed signal terminated program' >&2; exit 1", compile_error("Killed"))])
def test_a_makefile_cannot_cause_a_judge_error(site, recipe, cause):
    site.problem([("", "")], "build: make")
    site.write({"sum/main.c": "int main(void) {}", "sum/Makefile": f"all:\n\t{recipe}\n".encode()})
    result = site.run("sum")
    assert result["verdict"] == "CE" and causes(result) == [cause]


@under(*ISOLATED)
def test_no_process_outlives_a_killed_judge(site):
    site.problem([(f"memory {site.folder.name}", "")], "limits: {processes: 4, time: 30s}")
    site.write_attempt("tree.c")
    with site.start("run", "sum") as judge:
        wait_for_program(judge, site.folder.name)
        wait_until(lambda: [name for _, name in descendants(judge.pid).values()].count(site.folder.name) == 4,
                   "it forks")
        judge.kill()
    wait_until(lambda: site.folder.name not in [name for _, name in live_processes().values()], "they are gone")


@under(ISOLATED[1], ISOLATED[3])
def test_cmake_works_with_a_submissions_permissions(site):
    site.need("cmake", "make")
    site.problem([("1 2", "3")], "build: cmake\nrun: ./adder")
    site.write({"sum/src/sum.c": SUM_C + f"// {site.setup}",
                "sum/CMakeLists.txt": "project(sum C)\nadd_executable(adder src/sum.c)"})
    result = site.run("sum")
    assert result["verdict"] == "AC", result
