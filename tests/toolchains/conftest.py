"""Fixtures for the tests that compare toolchains. .ci/newest-toolchains installs those, and runs the tests."""

import os
import sys
from pathlib import Path

import pytest

sys.path.append(str(Path(__file__).parents[1] / "e2e/support"))

from harness import BUILD, Judge  # noqa: E402

INSTALLED = Path(os.environ.get("JUDGE_TOOLCHAINS", BUILD / "toolchains"))
SYSTEM_PATH = "/usr/local/bin:/usr/bin:/bin"
CLANG = "languages: {c: {tool: clang}, cpp: {tool: clang++}}\n"

# By name: the prefix that comes first on PATH, and the course's settings.
TOOLCHAINS = {"system": ("/usr", ""), "newest": (INSTALLED / "newest", ""), "clang": (INSTALLED / "newest", CLANG),
              "oldest": (INSTALLED / "oldest", "")}


@pytest.fixture(scope="session")
def caches(tmp_path_factory):
    """The parent of one cache for each toolchain and isolation, which the test processes share."""
    base = tmp_path_factory.getbasetemp()
    return base.parent if "PYTEST_XDIST_WORKER" in os.environ else base


@pytest.fixture
def judge_with(tmp_path, caches):
    def make(toolchain, isolation="namespaces"):
        prefix, course = TOOLCHAINS[toolchain]
        assert Path(prefix, "bin").is_dir(), "run .ci/newest-toolchains"
        judge = Judge(tmp_path, caches / f"cache-{toolchain}-{isolation}")
        judge.env["PATH"] = f"{prefix}/bin:{SYSTEM_PATH}"
        judge.write({"problems/course.yaml": course or "time_factor: 1\n"})
        return judge
    return make
