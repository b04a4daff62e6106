"""Containment from inside a `command`, and the tools that must still work there."""

import json
import shlex

import pytest

from harness import thorough
from messages import Message, causes
from setups import ISOLATED, UNISOLATED, Setup, live_processes, under, verdicts
from test_containment import PROGRAMS, ROWS, SECRET, snapshot, targets  # noqa: F401
from test_processes import SETUPS, expected_answer

NAMESPACES, LANDLOCK = ISOLATED[1], ISOLATED[3]


def under_each(*setups):
    """Only Landlock for an ordinary user, which has the fewest layers, is tried in every run of the suite."""
    cases = [pytest.param(setup, id=str(setup), marks=[] if setup == LANDLOCK else thorough) for setup in setups]
    return pytest.mark.parametrize("site", cases, indirect=True)


def run_commands(site, tests, files, settings=None, **options):
    site.write({"problems/sum/problem.yaml": json.dumps({**(settings or {}), "tests": tests}),
                **{f"sum/{name}": text for name, text in files.items()}})
    result = site.run("sum", "--jobs", "1", **options)
    assert len(result["tests"]) == len(tests) and result["verdict"] != "CE", result
    return result


def project_of(programs):
    names = " ".join(sorted(program.removesuffix(".c") for program in programs))
    return {"Makefile": f"all: {names}\n%: %.c in_project.o\n\tgcc -w -o $@ $^\nin_project.o: in_project.c\n".encode(),
            **{name: (PROGRAMS / name).read_bytes() for name in {*programs, "attempt.h", "in_project.c"}}}


def command(program, line):
    return f"WORKER=$PPID ATTEMPT={shlex.quote(line)} ./{program.removesuffix('.c')}"


@under_each(*SETUPS, UNISOLATED)
def test_every_row(site, targets):  # noqa: F811
    """A command's binaries are in its own copy of the hand-in, so the rows about those do not apply."""
    site.need("make")
    rows = [row for row in ROWS if "{binary}" not in row.attempts[0]]
    rows = [row for row in rows if site.setup != UNISOLATED or (row.has_control and "parent" not in row.name)]
    tests = [{"command": command(row.program, line.format_map(targets)), "in": "input",
              "out": expected_answer(site, row, line)} for row in rows for line in row.attempts]
    before = snapshot(targets.files)
    with open(site.folder / "callers-file", "w") as inherited:
        result = run_commands(site, tests, project_of({row.program for row in rows}), {"build": "make"},
                              env={"CALLERS_TOKEN": SECRET}, pass_fds=[inherited.fileno()])
    assert [(test["command"], done["message"]) for test, done in zip(tests, result["tests"])
            if done["verdict"] != "AC"] == []
    assert site.setup == UNISOLATED or snapshot(targets.files) == before


@under_each(*SETUPS)
def test_the_limits_hold_and_nothing_is_left_behind(site):
    site.need("make")
    sleeper = site.folder.name
    # Under Landlock a root's run may read a file of any mode, so executing it hides nothing.
    reads_any_mode = site.setup == Setup("landlock", "root")
    wanted = {
        f'cp /bin/sleep {sleeper}; touch left "$TMPDIR/left"; ./{sleeper} 60 & echo allowed': "AC",
        'test ! -e left && test ! -e "$TMPDIR/left" && echo allowed': "AC",
        **{command("hoard_files.c", way): "OLE" for way in ["files", "large", "deleted", "large tmp", "mapped tmp"]},
        "for i in $(seq 20); do sleep 20 & done; wait": "RE",
        "cp /bin/true hidden; chmod 111 hidden; ./hidden; echo allowed": "AC" if reads_any_mode else "RE",
        "head -c 100000000 /dev/zero | tail | wc -c": "MLE",
        "while :; do :; done & wait": "TLE"}
    settings = {"build": "make", "limits": {"time": "0.5s", "memory": "32MiB", "output": "1MiB"}}
    result = run_commands(site, [{"command": line, "out": "allowed"} for line in wanted],
                          project_of({"hoard_files.c"}), settings)
    assert dict(zip(wanted, verdicts(result))) == wanted
    assert sleeper not in [name for _, name in live_processes().values()] and not any(site.temporary.iterdir())


@thorough
@under(NAMESPACES, LANDLOCK)
def test_a_sanitizer_in_a_child_process_works_or_is_a_doubt(site):
    tests = [{"command": "gcc -fsanitize=address sum.c && ./a.out && true", "out": "3"}]
    files = {"sum.c": 'int puts(const char*); int main(void) { puts("3"); }'}
    [test] = run_commands(site, tests, files, {"limits": {"time": "10s"}})["tests"]
    assert causes(test)[-1:] == ([Message("no-own-proc")] if site.setup == LANDLOCK else [])


@thorough
@under(NAMESPACES, LANDLOCK)
def test_maven_starts_but_its_settings_stay_unreadable(site):
    site.need("mvn")
    tests = [{"command": "mvn -o -B validate | grep -c '^.INFO. BUILD SUCCESS'", "out": "1"},
             {"command": "cat /etc/maven/settings.xml", "exit": 1, "out": ""}]
    pom = ("<project><modelVersion>4.0.0</modelVersion><groupId>course</groupId><artifactId>sum</artifactId>"
           "<version>1</version></project>")
    result = run_commands(site, tests, {"pom.xml": pom}, {"limits": {"time": "20s", "memory": "1GiB"}})
    assert verdicts(result) == ["AC", "AC"], result["message"]
