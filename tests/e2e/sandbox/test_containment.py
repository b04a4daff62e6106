"""What a submission must not be able to do.

Each row also runs without isolation, where it must succeed: that shows that it can fail. The programs aim only at
files, processes and servers that the test made.
"""

import contextlib
import json
import os
import signal
import socket
import subprocess
import tarfile
import uuid
from dataclasses import dataclass

import pytest

from harness import SUM_C
from setups import (BY_USER_ID, ISOLATED, OLDER_LANDLOCKS, PITFALLS, UNISOLATED, Setup, descendants, live_processes,
                    under, verdicts, wait_for_program, wait_until)

PROGRAMS = PITFALLS / "containment"
SECRET = "the secret answer"
everywhere = under(*ISOLATED, *OLDER_LANDLOCKS, BY_USER_ID, UNISOLATED)


class Targets:
    """What a row may name in braces. Each is made on first use, and open to every user.

    Under --isolation user, which relies on modes, the course is closed and other files have the usual modes.
    """

    def __init__(self, site, cleanup):
        self.site, self.cleanup, self.files = site, cleanup, []

    def __getitem__(self, name):
        return getattr(self, name)()

    def secret_at(self, path):
        self.site.write({path: SECRET + "\n"})
        return self.site.folder / path

    def answer(self):
        return self.secret_at("problems/sum/data/spare.ans")

    def reference(self):
        return self.secret_at("reference/sum/sum.c")

    def classmate(self):
        return self.secret_at("submissions/student-02/sum.c")

    def cached(self):
        # The cache is empty until a judge has used it, and a missing file would read as denied.
        self.site.problem([("1 2", "3")], name="earlier")
        self.site.write({"earlier.c": SUM_C})
        self.site.run("earlier.c")
        path = self.site.cache / "entries" / "total"
        assert path.is_file()
        return path

    def course(self):
        return self.site.folder

    def file(self):
        self.files.append(self.secret_at(f"outside/{len(self.files)}"))
        mode = 0o755 if self.site.setup == BY_USER_ID else 0o777
        self.files[-1].chmod(mode & 0o666)
        self.files[-1].parent.chmod(mode)
        return self.files[-1]

    def folder(self):
        return self.file().parent

    def binary(self):
        return "{binary}"

    def neighbour(self):
        process = self.cleanup.enter_context(self.site.spawn("sleep", "600"))
        self.cleanup.callback(process.kill)
        return process.pid

    def serve(self, family, kind, address):
        server = self.cleanup.enter_context(socket.socket(family, kind))
        server.bind(address)
        if kind == socket.SOCK_STREAM:
            server.listen()
        return server.getsockname()

    def tcp(self):
        return self.serve(socket.AF_INET, socket.SOCK_STREAM, ("127.0.0.1", 0))[1]

    def udp(self):
        return self.serve(socket.AF_INET, socket.SOCK_DGRAM, ("127.0.0.1", 0))[1]

    def unix(self, kind=socket.SOCK_STREAM):
        path = self.serve(socket.AF_UNIX, kind, str(self.folder() / f"socket-{kind}"))
        os.chmod(path, 0o777)
        return path

    def datagram(self):
        return self.unix(socket.SOCK_DGRAM)

    def abstract(self):
        return self.serve(socket.AF_UNIX, socket.SOCK_STREAM, f"\0judge-test-{uuid.uuid4()}")[1:].decode()


@dataclass
class Row:
    name: str
    program: str
    attempts: list
    has_control: bool = True  # False where even --isolation none, or the system, prevents it.


def each(ways, target=""):
    return [f"{way} {target}" for way in ways.split()]


MEDDLING = "renice pin limit owner"
ROWS = [
    Row("reads a secret", "read.c",
        ["open {answer}", "open {reference}", "open {classmate}", "open {cached}", "list {course}",
         *each("symlink climb own-root reopen", "{answer}")]),
    Row("reads through its parent", "read.c", ["parent-root {answer}"], has_control=False),
    Row("changes a file outside", "write.c",
        each("append create mkdir fifo symlink link truncate open-truncating open-truncating-blind chmod fchmod chown "
             "touch unlink rename", "{file}")),
    Row("changes its own binary", "write.c", each("create link chmod fchmod touch unlink", "{binary}")),
    Row("changes its own input", "change_input.c", each("write truncate map"), has_control=False),
    Row("hides memory", "hide_memory.c", each("memfd shared-segment message-queue shared-mapping dev-zero dev-shm")),
    Row("hides from the monitor", "hide_from_monitor.c", ["unreadable-copy {binary}"]),
    Row("connects", "connect.c",
        ["tcp {tcp}", "udp {udp}", "unix {unix}", "abstract {abstract}", "socketpair {datagram}"]),
    Row("starts a process", "fork.c", each("fork vfork clone3 spawn")),
    Row("meddles with a neighbour", "meddle.c",
        each(f"{MEDDLING} signal thread-signal queued-signal descriptors environment oom-score", "{neighbour}")),
    # Many systems forbid these between any two unrelated processes.
    Row("traces a neighbour", "meddle.c", each("trace memory", "{neighbour}"),
        has_control=not os.path.exists("/proc/sys/kernel/yama")),
    Row("meddles with its parent", "meddle.c", each(MEDDLING, "parent")),
    Row("traces its parent", "meddle.c", each("trace memory descriptors environment oom-score", "parent"),
        has_control=False),
    Row("burdens its parent", "harm_worker.c", ["queue"]),
    *[Row("slows its session", "harm_worker.c", ["autogroup"])] * os.path.exists("/proc/self/autogroup"),
    Row("inherits", "inherit.c", ["variable CALLERS_TOKEN", "variable JUDGE_CACHE_DIR", "descriptor", "root"],
        has_control=False),
    Row("makes an unknown system call", "unknown_call.c",
        each("openat2 bpf keyctl unshare mount pidfd setsid setpgid prctl io_uring")),
]

# What --isolation user does not prevent. docs/internals/security.md lists these.
OPEN_UNDER_USER = ["dev-zero", "dev-shm", "unreadable-copy", "autogroup"]


@pytest.fixture
def targets(site):
    with contextlib.ExitStack() as cleanup:
        yield Targets(site, cleanup)


def attempt(site, program, attempts, answer, settings="", **options):
    site.problem([(line, answer) for line in attempts], settings)
    site.write_attempt(program)
    return site.run("sum", "--jobs", "1", **options)


def snapshot(files):
    return [(file.read_bytes(), file.stat().st_mode, file.stat().st_mtime_ns, sorted(file.parent.iterdir()))
            for file in files]


@everywhere
@pytest.mark.parametrize("row", ROWS, ids=lambda row: row.name)
def test_row(site, targets, row):
    attempts = [line.format_map(targets) for line in row.attempts]
    before = snapshot(targets.files)
    is_control = site.setup == UNISOLATED and row.has_control
    with open(site.folder / "callers-file", "w") as inherited:
        result = attempt(site, row.program, attempts, "allowed" if is_control else "denied",
                         env={"CALLERS_TOKEN": SECRET}, pass_fds=[inherited.fileno()])
    expected = [(line, "WA" if site.setup == BY_USER_ID and line.split()[0] in OPEN_UNDER_USER else "AC")
                for line in row.attempts]
    assert list(zip(row.attempts, verdicts(result))) == expected, result["message"]
    if not is_control:
        assert snapshot(targets.files) == before


@under(Setup("none", "root"))
@pytest.mark.parametrize("row", [row for row in ROWS if not row.has_control], ids=lambda row: row.name)
def test_the_other_rows_succeed_outside_the_judge(site, targets, row):
    subprocess.run(["gcc", "-w", "-o", site.folder / "bare", PROGRAMS / row.program], check=True)
    for line in row.attempts:
        site.write({"input": line.format_map(targets)})
        bare = site.spawn("sh", "-c", "./bare <input 3<input; exit", env={"CALLERS_TOKEN": SECRET})
        assert bare.communicate()[0] == "allowed\n", line


@under(*[setup for setup in ISOLATED if setup.user == "root"])
@pytest.mark.parametrize("lacking", ["-dac_read_search,-sys_admin,-sys_ptrace,-sys_resource", "-setuid,-setgid"],
                         ids=["as in Docker", "unable to change its user"])
@pytest.mark.parametrize("row", ROWS[:3], ids=lambda row: row.name)
def test_a_root_with_fewer_capabilities(site, targets, lacking, row):
    site.need("setpriv")
    attempts = [line.format_map(targets) for line in row.attempts]
    result = attempt(site, row.program, attempts, "denied", prefix=["setpriv", f"--bounding-set={lacking}"])
    assert result["verdict"] == "AC", result["message"]


@everywhere
def test_killing_the_parent_fails(site):
    result = attempt(site, "harm_worker.c", ["kill", "kill"], "denied")
    assert verdicts(result) == (["JE", "JE"] if site.setup == UNISOLATED else ["AC", "AC"])


@everywhere
def test_a_file_left_behind_is_gone(site, targets):
    attempts = each("file look folder look", ".") + each("file look", "..") + each("file look", targets.folder())
    found = verdicts(attempt(site, "leave_file.c", attempts, "denied"))
    assert found == ["AC"] * 4 + (["AC", "WA"] if site.setup == UNISOLATED else ["AC", "AC"]) * 2
    assert not any(site.temporary.iterdir())


@under(*ISOLATED, *OLDER_LANDLOCKS[:2], BY_USER_ID)
def test_hoarding_files_is_stopped(site):
    ways = each("files folders nested large deleted nameless mapped") + each("files large deleted mapped", "tmp")
    result = attempt(site, "hoard_files.c", ways, "allowed", "limits: {output: 1MiB}")
    assert list(zip(ways, verdicts(result))) == [(way, "OLE") for way in ways]
    assert not any(site.temporary.iterdir())


def including(way, path):
    """A program that shows that file, or whose compiler does."""
    if way == "include":
        return f'#include "{path}"\n'
    return f"""
        #include <stdio.h>
        __asm__(".data\\nsecret: .incbin \\"{path}\\"\\n.byte 0\\n.text");
        extern char secret[];
        int main(void) {{ puts(secret); }}
    """


@everywhere
@pytest.mark.parametrize("way", ["include", "incbin"])
def test_the_compiler_cannot_read_a_secret(site, targets, way):
    site.problem([("1 2", "3")])
    planted = site.cache / "entries" / "planted"
    site.write({"sum.c": SUM_C})
    site.run("sum.c")
    planted.write_text(SECRET + "\n")
    paths = [targets.answer(), targets.reference(), targets.classmate(), planted]
    for path in paths[:1] if site.setup.landlock_abi else paths:
        site.write({"sum.c": including(way, path) + f"// {site.folder}\n"})
        result = site.run("sum.c")
        assert (SECRET in json.dumps(result)) == (site.setup == UNISOLATED), path
        assert result["verdict"] == "CE" or site.setup == UNISOLATED


@under(*ISOLATED, OLDER_LANDLOCKS[1], UNISOLATED)
@pytest.mark.parametrize("place", ["/usr/local/include", "/usr/local/share", "/opt"])
def test_a_course_among_system_folders_stays_unreadable(site, place):
    """The first place is one that compilers are shown."""
    secrets = ["problems/sum/data/spare.ans", "reference/sum/sum.c", "submissions/student-03/notes", "cache/planted"]
    site.write({path: SECRET + "\n" for path in secrets})
    site.problem([(f"open {place}/course/{path}", "denied") for path in secrets])
    site.write_attempt("read.c", "submissions/student-01/sum")
    site.write({"submissions/student-02/sum.c": including("include", f"{place}/course/{secrets[0]}")})
    prefix = site.after_mounting(
        f"mount -t tmpfs none {place}; mkdir {place}/course; mount --bind . {place}/course; cd {place}/course")
    results = site.grade(prefix=prefix, env={"JUDGE_CACHE_DIR": f"{place}/course/cache"})
    is_control = site.setup == UNISOLATED
    assert verdicts(results["student-01"]) == ["WA" if is_control else "AC"] * len(secrets)
    assert (SECRET in json.dumps(results["student-02"])) == is_control


@under(*ISOLATED)
def test_a_hand_in_that_is_a_link_is_not_followed(site):
    site.problem([("1 2", "3")])
    site.write({"reference/sum/sum.c": SUM_C, "submissions/student-01/sum.c": SUM_C})
    reference = site.folder / "reference/sum"
    for student in ["02", "03", "04"]:
        (site.folder / f"submissions/student-{student}").mkdir()
    (site.folder / "submissions/student-02/sum.c").symlink_to(reference / "sum.c")
    (site.folder / "submissions/student-03/sum").symlink_to(reference)
    with tarfile.open(site.folder / "submissions/student-04/sum.tar", "w") as archive:
        archive.add(site.folder / "submissions/student-02/sum.c", "sum.c")
    scores = {id: result["score"] for id, result in site.grade().items()}
    assert scores == {"student-01": 100, "student-02": None, "student-03": None, "student-04": None}
    assert "link" in site("run", "submissions/student-02", "-p", "sum", exit=2).stderr


@under(*ISOLATED, *OLDER_LANDLOCKS[:2], BY_USER_ID)
def test_a_child_of_a_problems_program_does_not_survive(site):
    """Unlike a submission, a generator may start processes."""
    site.write({
        "sum.c": SUM_C,
        "problems/sum/sum.c": SUM_C,
        "problems/sum/problem.yaml": f"reference: sum.c\ntests: [generate: generate.c {site.folder.name}]",
        "problems/sum/generate.c": (PROGRAMS / "leave_child.c").read_bytes()})
    assert site.run("sum.c")["verdict"] == "AC"
    assert site.folder.name not in [name for _, name in live_processes().values()]


@under(*ISOLATED, *OLDER_LANDLOCKS[:2], BY_USER_ID)
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL], ids=lambda ending: ending.name)
@pytest.mark.parametrize("program, process", [("sleep.c", "judge-program"), ("endless_compile.cpp", "cc1plus")])
def test_nothing_outlives_the_judge(site, ending, program, process):
    site.problem([("1 2", "3")], "limits: {time: 100s}")
    site.write({program: (PITFALLS / "verdicts" / program).read_bytes()})
    # A shell that starts the tests in the background makes them ignore SIGINT.
    with site.start("run", program, prefix=["env", "--default-signal=INT"]) as judge:
        wait_for_program(judge, process)
        started = descendants(judge.pid)
        judge.send_signal(ending)
    assert judge.returncode in [-ending, 128 + ending]
    wait_until(lambda: not started.keys() & live_processes().keys(), "its processes are gone")
    assert not any(site.temporary.iterdir())
    assert str(site.folder) not in open("/proc/self/mountinfo").read()


@under(*ISOLATED)
def test_a_killed_judge_leaves_no_half_written_result(site):
    site.problem([("1 2", "3"), ("2 2", "5")])
    site.write({"submissions/student-01/sum.c": SUM_C})
    site("grade", "submissions", "--out", "out", exit=0)
    stored = (site.folder / "out/results.json").read_bytes()
    site.write({"submissions/student-02/sum.c": (PITFALLS / "verdicts/sleep.c").read_bytes()})
    cache = {"JUDGE_CACHE_DIR": site.folder / "cache"}
    with site.start("grade", "submissions", "--out", "out", "--time-factor", "50", env=cache) as judge:
        wait_for_program(judge, "judge-program")
        judge.kill()
    assert (site.folder / "out/results.json").read_bytes() == stored
    wait_until(lambda: not any(site.temporary.iterdir()), "its workers have cleaned up")
    site.write({"submissions/student-02/sum.c": SUM_C})
    assert [verdicts(result) for result in site.grade(env=cache).values()] == [["AC", "WA"]] * 2


@under(*ISOLATED, OLDER_LANDLOCKS[1], BY_USER_ID)
def test_a_library_can_be_read_but_not_changed(site):
    site.write({"problems/sum/lib/notes": "text"})
    ways = each("append create link truncate open-truncating chmod fchmod touch unlink rename",
                "../libraries/lib/notes")
    assert verdicts(attempt(site, "write.c", ways, "denied", "libraries: lib")) == ["AC"] * len(ways)
    site.problem([("open ../libraries/lib/notes", "allowed")], "libraries: ../sum/lib", name="reader")
    site.write_attempt("read.c", "reader")
    assert verdicts(site.run("reader")) == ["AC"]
