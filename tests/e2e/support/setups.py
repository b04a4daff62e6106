"""Runs the judge under a chosen isolation, as root or as an ordinary user."""

import contextlib
import ctypes
import functools
import os
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import pytest

from harness import ROOT, Judge, need, succeeds, thorough, unavailable

PITFALLS = ROOT / "tests" / "data" / "pitfalls"
# Each test process has an id of its own, from a range that no distribution assigns.
UNUSED_ID = 0x60000000 + os.getpid()

OLD_DOCKER = "namespaces,mounts,new-calls"  # For deny.c: Docker on Linux 4.14.


@dataclass(frozen=True)
class Setup:
    isolation: str
    user: str
    landlock_abi: int = 0

    def __str__(self):
        return f"{self.isolation}{self.landlock_abi or ''}-{self.user}"


USERS = ["root", "user"]
ISOLATED = [Setup(isolation, user) for isolation in ["namespaces", "landlock"] for user in USERS]
OLDER_LANDLOCKS = [Setup("landlock", user, abi) for abi in [1, 2, 3, 5] for user in USERS]
BY_USER_ID = Setup("user", "root")
UNISOLATED = Setup("none", "user")
AUTO = [Setup("auto", user) for user in USERS]


def under(*setups):
    """Gives a test a `site` for each setup. One for root that repeats an ordinary user's is left to CI."""
    as_user = {setup.isolation for setup in setups if setup.user != "root"}
    marked = [pytest.param(setup, marks=[thorough] * (setup.user == "root" and setup.isolation in as_user))
              for setup in setups]
    return pytest.mark.parametrize("site", marked, ids=str, indirect=True)


def identity(user):
    """The arguments that make subprocess start a program as that user."""
    is_root = os.geteuid() == 0
    if user == "root" and not is_root:
        unavailable("the tests do not run as root")
    if user == "root" or not is_root:
        return {}
    ordinary = {"user": UNUSED_ID, "group": UNUSED_ID, "extra_groups": []}
    # A rootless container has too few user ids, and others forbid the change.
    if not succeeds("/bin/sh", "-c", ":", **ordinary):
        unavailable("root cannot become an ordinary user here")
    return ordinary


@functools.cache
def kernel_offers(isolation, user):
    """Asks without the judge, so that a fault in the judge cannot turn into a skip."""
    if isolation == "landlock":
        create_ruleset, ask_version = 444, 1
        return ctypes.CDLL(None).syscall(create_ruleset, None, 0, ask_version) > 0
    need("unshare")
    return succeeds("unshare", "--map-root-user", "--pid", "--fork", "--mount-proc", "--net", "true", **identity(user))


class Site(Judge):
    """A course folder that belongs to the setup's user, with a home and a temporary folder of its own."""

    def __init__(self, setup, common):
        self.setup, self.common, self.identity = setup, common, identity(setup.user)
        if self.identity and not succeeds("/bin/sh", "-c", 'cd "$0"', common, **self.identity):
            unavailable(f"an ordinary user cannot enter {common.parent}; set TMPDIR to a folder that is open to all")
        if setup.isolation in ["namespaces", "landlock"]:
            self.need_isolation(setup.isolation)
        super().__init__(tempfile.mkdtemp(dir=common), common / f"cache-{setup.user}")
        self.folder.chmod(0o711 if setup == BY_USER_ID else 0o755)
        self.temporary = self.folder / "tmp"
        self.temporary.mkdir()
        self.left_open = {"tmp", "outside"}  # Under --isolation user, all else is closed to other users.
        self.env["TMPDIR"] = str(self.temporary)
        self.env.pop("JUDGE_LANDLOCK_ABI", None)
        if setup.landlock_abi:
            self.env["JUDGE_LANDLOCK_ABI"] = str(setup.landlock_abi)
        if self.identity:
            self.env.update(HOME=str(self.folder), PATH="/usr/local/bin:/usr/bin:/bin")
        self.need("gcc", "g++", "python3")

    def need(self, *tools):
        """Skips the test unless the setup's user can run these."""
        self.hand_over()
        need(*tools, env=self.env, **self.identity)

    def need_isolation(self, isolation):
        if not kernel_offers(isolation, self.setup.user):
            unavailable(f"this machine denies {isolation}")

    def hand_over(self):
        if self.setup == BY_USER_ID:
            for path in self.folder.iterdir():
                if path.name not in self.left_open:
                    path.chmod(path.stat().st_mode & 0o700)
        if not self.identity:
            return
        os.chown(self.folder, UNUSED_ID, UNUSED_ID)
        # A judge that is already running may delete its own files meanwhile. Unlike rglob, os.walk tolerates that.
        for parent, folders, files in os.walk(self.folder):
            for name in folders + files:
                with contextlib.suppress(FileNotFoundError):
                    os.chown(Path(parent, name), UNUSED_ID, UNUSED_ID, follow_symlinks=False)

    def spawn(self, *command, env=None, **options):
        """Starts any program as the setup's user."""
        self.hand_over()
        return subprocess.Popen(
            list(map(str, command)), cwd=self.folder, env={**self.env, **(env or {})}, stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8", **self.identity, **options)

    def start(self, command, *arguments, prefix=(), **options):
        isolation = [] if "--isolation" in arguments else ["--isolation", self.setup.isolation]
        if self.setup == BY_USER_ID and (kernel_offers("landlock", "root") or kernel_offers("namespaces", "root")):
            prefix = [*prefix, *self.denying(OLD_DOCKER)]
        return self.spawn(*prefix, self.common / "judge", command, *isolation, *arguments, **options)

    def __call__(self, *arguments, exit=None, **options):
        process = self.start(*arguments, **options)
        out, err = process.communicate(timeout=600)
        assert exit in [None, process.returncode], out + err
        return subprocess.CompletedProcess(process.args, process.returncode, out, err)

    def problem(self, cases, settings="", name="sum"):
        """Writes a problem whose tests are (input, answer) pairs."""
        files = {"problem.yaml": f"{settings}\ntests:\n  - files: data/*.in\n".encode()}
        for number, (given, answer) in enumerate(cases):
            files[f"data/{number:02}.in"] = f"{given}\n".encode()
            files[f"data/{number:02}.ans"] = f"{answer}\n".encode()
        self.write({f"problems/{name}/{path}": content for path, content in files.items()})

    def write_attempt(self, program, folder="sum"):
        """Writes one of the containment programs as a submission."""
        for name in [program, "attempt.h"]:
            self.write({f"{folder}/{name}": (PITFALLS / "containment" / name).read_bytes()})

    def run(self, *sources, **options):
        """The result of `judge run`, without the slow search for a failure's cause."""
        result = self.json("run", "--no-diagnosis", *sources, **options)
        assert self.setup.isolation in ["auto", result["isolation"]]
        return result

    def grade(self, *arguments, **options):
        """Each student's one result, by id."""
        graded = self.json("grade", "submissions", *arguments, **options)
        return {student["id"]: student["results"][0] for student in graded["students"]}

    def helper(self, source, *flags):
        """Builds one of the suite's own programs."""
        built = self.common / Path(source).stem
        if not built.exists():
            subprocess.run(["gcc", "-o", built, PITFALLS / "helpers" / source, *flags], check=True)
            built.chmod(0o755)
        return built

    def denying(self, what):
        """A prefix under which the judge is really denied that; see deny.c."""
        return [self.helper("deny.c", "-lseccomp"), what]

    def after_mounting(self, script):
        """A prefix that runs a shell script first, in a mount namespace that nothing else shares."""
        self.need_isolation("namespaces")
        as_root = [] if self.setup.user == "root" else ["--map-root-user"]
        self.need("unshare", "mount")
        # Root in a container may be allowed a user namespace, but no mounts outside one.
        if not succeeds("unshare", *as_root, "--mount", "true", env=self.env, **self.identity):
            unavailable("this machine denies mount namespaces")
        return ["unshare", *as_root, "--mount", "--propagation", "private", "sh", "-ec", f'{script}\nexec "$@"', "sh"]


def verdicts(result):
    return [test["verdict"] for test in result["tests"]]


def live_processes():
    """{id: (parent's id, name)}, without zombies."""
    found = {}
    for path in Path("/proc").glob("[0-9]*"):
        try:
            name, _, rest = (path / "stat").read_text(errors="replace").partition("(")[2].rpartition(") ")
        except OSError:
            continue
        if rest and not rest.startswith("Z"):
            found[int(path.name)] = int(rest.split()[1]), name
    return found


def descendants(ancestor):
    """The same, for those below one process."""
    processes, found = live_processes(), {}
    while more := {id: entry for id, entry in processes.items()
                   if id not in found and (entry[0] == ancestor or entry[0] in found)}:
        found.update(more)
    return found


def wait_until(condition, what):
    deadline = time.monotonic() + 60
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting until {what}"
        time.sleep(0.02)
    return value


def wait_for_program(judge, name):
    """The id of a process of that name below a started judge, and its parent's."""
    def find():
        assert judge.poll() is None, judge.communicate()
        return [(id, parent) for id, (parent, called) in descendants(judge.pid).items() if called == name]

    return wait_until(find, f"{name} runs")[0]
