"""Fixtures for tests that run the built program as a user would."""

import os
import shutil
import tempfile
from pathlib import Path

import pytest

from harness import BUILD, Judge, thorough, waits


def pytest_collection_modifyitems(config, items):
    """The tests that mostly wait start first and share one worker, so that the other workers have the cores."""
    items.sort(key=lambda item: waits.mark not in item.own_markers)
    if not os.environ.get("JUDGE_THOROUGH"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker(thorough.name)])
        items[:] = [item for item in items if not item.get_closest_marker(thorough.name)]


@pytest.fixture(scope="session")
def shared_cache():
    """One cache for all tests and for CTest's `verify`, so that the bundled problems are built once."""
    return BUILD / "test-cache"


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
