"""Fixtures for the tests that run under each isolation and user."""

import shutil
import tempfile
from pathlib import Path

import pytest

from harness import JUDGE
from setups import Site


@pytest.fixture(scope="session")
def common():
    """A folder that every user can reach, with a copy of the judge: the build folder may be closed to them."""
    folder = Path(tempfile.mkdtemp(prefix="judge-test-"))
    folder.chmod(0o1777)
    shutil.copy2(JUDGE, folder)
    (folder / "judge").chmod(0o755)
    yield folder
    shutil.rmtree(folder)


@pytest.fixture
def site(request, common):
    """Tests choose its setups with `under`."""
    made = Site(request.param, common)
    yield made
    shutil.rmtree(made.folder)
