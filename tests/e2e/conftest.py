"""Fixtures for tests that run the built program as a user would."""

import os
import shutil
import tempfile
from pathlib import Path

import pytest

from harness import Judge


@pytest.fixture(scope="session")
def shared_cache(tmp_path_factory):
    """One cache for all tests and test processes, so that the bundled problems are built once."""
    base = tmp_path_factory.getbasetemp()
    return (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "cache"


@pytest.fixture
def judge(tmp_path, shared_cache):
    """Runs the judge in the test's own folder."""
    return Judge(tmp_path, shared_cache)


@pytest.fixture
def cold_judge(tmp_path, tmp_path_factory):
    """The same, with an empty cache of its own."""
    return Judge(tmp_path, tmp_path_factory.mktemp("cache"))


@pytest.fixture
def open_folder():
    """A folder that other users can reach, which tmp_path is not."""
    folder = Path(tempfile.mkdtemp(prefix="judge-test-"))
    folder.chmod(0o777)
    yield folder
    shutil.rmtree(folder)
