"""What every end-to-end test needs: the program, files to give it, and a rule for missing tools."""

import importlib
import json
import os
import subprocess
import textwrap
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[3]
BUILD = Path(os.environ.get("JUDGE_BUILD_DIR", ROOT / "build"))
JUDGE = BUILD / "bin" / "judge"

SUM_C = """
    #include <stdio.h>
    int main(void) { long a, b; if (scanf("%ld %ld", &a, &b) != 2) return 1; printf("%ld\\n", a + b); }
"""

# A toolchain on PATH may be a shim for one in a closed home folder, so it must also start.
VERSION_OPTIONS = {"gcc": "--version", "g++": "--version", "python3": "--version", "javac": "-version", "fpc": "-iV",
                   "rustc": "--version", "go": "version", "node": "--version"}
usable_tools = set()

# The mark of a test that spends many seconds asleep.
waits = pytest.mark.xdist_group("waits")

# The mark of a test that runs only with JUDGE_THOROUGH set, as in CI, so that `./quickstart test` stays short.
thorough = pytest.mark.thorough


def unavailable(reason):
    """Skips the test for a user, and fails it in CI, where nothing may be skipped."""
    if os.environ.get("CI"):
        pytest.fail(f"CI must not skip: {reason}")
    pytest.skip(reason, allow_module_level=True)


def succeeds(*command, env=None, **identity):
    """Whether a command starts and exits with 0. `identity` holds subprocess's arguments for another user."""
    try:
        return subprocess.run(command, cwd="/", env=env, stdin=subprocess.DEVNULL, capture_output=True,
                              **identity).returncode == 0
    except OSError:
        return False


def need(*tools, env=os.environ, **identity):
    """Asks as the user who will run the tools, with that user's environment: root reaches what others cannot."""
    whose = " for an ordinary user" if identity else ""
    for tool in tools:
        key = tool, env["PATH"], identity.get("user")
        if key in usable_tools:
            continue
        if not succeeds("/bin/sh", "-c", 'command -v "$0"', tool, env=env, **identity):
            unavailable(f"{tool} is not installed{whose}")
        if tool in VERSION_OPTIONS and not succeeds(tool, VERSION_OPTIONS[tool], env=env, **identity):
            unavailable(f"{tool} does not start{whose}")
        usable_tools.add(key)


def need_module(name):
    try:
        return importlib.import_module(name)
    except ModuleNotFoundError:
        return unavailable(f"the Python module {name} is not installed")


def write_files(folder, files):
    """Writes {relative path: content}. Text is dedented; bytes are written as they are."""
    for name, content in files.items():
        path = Path(folder) / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, str):
            content = textwrap.dedent(content).lstrip("\n").encode()
        path.write_bytes(content)


def text_under(folder):
    return "".join(path.read_text(errors="replace") for path in folder.rglob("*") if path.is_file())


class Judge:
    def __init__(self, folder, cache):
        self.folder = Path(folder)
        self.cache = Path(cache)
        # The search for a small change would add seconds to every failing run; test_small_changes.py turns it on.
        self.env = {**os.environ, "JUDGE_CACHE_DIR": str(cache), "JUDGE_MOST_EDITS": "0"}
        # A test must never write into the summary of the CI job that runs it.
        self.env.pop("GITHUB_STEP_SUMMARY", None)

    def write(self, files):
        write_files(self.folder, files)

    def __call__(self, *arguments, exit=None, env=None, cwd=None, prefix=(), **options):
        """Runs the judge; `exit` is the exit code to insist on."""
        done = subprocess.run(
            [*map(str, prefix), str(JUDGE), *map(str, arguments)],
            cwd=cwd or self.folder, env={**self.env, **(env or {})}, stdin=subprocess.DEVNULL,
            capture_output=True, encoding="utf-8", timeout=600, **options)
        if exit is not None:
            assert done.returncode == exit, done.stdout + done.stderr
        return done

    def json(self, *arguments, **options):
        done = self(*arguments, "--format", "json", **options)
        assert done.stdout, done.stderr
        return json.loads(done.stdout)
