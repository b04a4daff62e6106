"""A test asks what is available as the user who will run it, and then runs or skips visibly."""

import re
from pathlib import Path

import pytest

from setups import AUTO, Site, identity, under

ROOT_SETUP, USER_SETUP = AUTO
Skipped, Failed = pytest.skip.Exception, pytest.fail.Exception


def refusal(action):
    """How the harness ends a test that takes this action, if it does. A skip must not end the calling test."""
    try:
        action()
    except (Skipped, Failed) as ending:
        return type(ending), ending.msg
    return None


@under(ROOT_SETUP)
@pytest.mark.parametrize("ci, ending", [("", Skipped), ("true", Failed)], ids=["skips", "fails in CI"])
@pytest.mark.parametrize("reached_by, says", [
    ("own PATH", "is not installed"), ("shared PATH", "is not installed"), ("link", "is not installed"),
    ("shim", "does not start")])
def test_a_toolchain_that_only_root_can_reach(site, monkeypatch, reached_by, says, ci, ending):
    ordinary = Site(USER_SETUP, site.common)
    closed, shared = site.folder / "home/bin", site.folder / "bin"
    site.write({closed / "rustc": "#!/bin/sh\necho rustc 1.0\n", shared / "README": ""})
    if reached_by == "link":
        (shared / "rustc").symlink_to(closed / "rustc")
    if reached_by == "shim":
        site.write({shared / "rustc": f'#!/bin/sh\nexec {closed}/rustc "$@"\n'})
    for path in site.folder.rglob("*"):
        path.chmod(0o755)
    closed.parent.chmod(0o700)
    site.env["PATH"] = str(closed if reached_by.endswith("PATH") else shared)
    ordinary.env["PATH"] = str(shared if reached_by == "own PATH" else site.env["PATH"])
    monkeypatch.setenv("PATH", site.env["PATH"])
    monkeypatch.setenv("CI", ci)

    assert refusal(lambda: site.need("rustc")) is None
    kind, reason = refusal(lambda: ordinary.need("rustc"))
    assert kind == ending and f"rustc {says} for an ordinary user" in reason

    closed.parent.chmod(0o755)
    ordinary.env["PATH"] = site.env["PATH"]
    assert refusal(lambda: ordinary.need("rustc")) is None


@under(ROOT_SETUP)
def test_a_temporary_folder_that_only_root_can_enter(site):
    identity("user")
    (site.folder / "closed/common").mkdir(parents=True)
    (site.folder / "closed").chmod(0o700)
    assert "set TMPDIR" in refusal(lambda: Site(USER_SETUP, site.folder / "closed/common"))[1]


def test_no_test_that_switches_user_asks_as_the_user_of_the_suite():
    asking = [path.name for path in Path(__file__).parent.glob("test_*.py")
              if re.search(r"^ *(harness\.)?need\(", path.read_text(), re.M)]
    assert not asking, "use site.need"
