"""Lists a file's cases, or runs one, through pytest."""

import judge_unit as unit

import ast
import contextlib
import io
import os
import runpy
import sys
import unittest
from pathlib import Path
from typing import Any, Iterator, List, Optional, Tuple

DEBIAN_MODULES = "/usr/lib/python3/dist-packages"
DISABLING_MARKS = ("skip", "xfail")

os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
sys.path.append(DEBIAN_MODULES)
import pytest  # noqa: E402


def rewrite_assertions_ahead(config: Any) -> None:
    """pytest would do this anew for each case, and it takes longer than the rest. No test code runs here."""
    try:
        rewrite: Any = sys.modules["_pytest.assertion.rewrite"]
        path, usual = Path(unit.HERE, unit.TEST_FILE), rewrite._read_pyc
        source = (unit.PROGRAM / unit.TEST_FILE).read_bytes()
        tree = ast.parse(source, str(path))
        rewrite.rewrite_asserts(tree, source, str(path), config)
        code = compile(tree, str(path), "exec", dont_inherit=True)
    except Exception:
        return  # pytest then does it itself, and reports what is wrong with the file.
    rewrite._read_pyc = lambda file, *rest: code if file == path and file.read_bytes() == source else usual(file, *rest)


def case_id(item: Any) -> str:
    return ".".join(item.nodeid.split("::")[1:]).replace("\t", " ").replace("\n", " ")


def mark_disabled(subject: Any = "") -> Any:
    """Stands for unittest's `skip` and `expectedFailure`, whose cases could otherwise not be enabled."""
    if not callable(subject):
        return mark_disabled
    subject.judge_disabled = True
    return subject


def applies(mark: Any) -> bool:
    """A condition that is given as text is left to pytest."""
    conditions = [mark.kwargs["condition"]] if "condition" in mark.kwargs else mark.args
    return mark.name == "skip" or not conditions or any(one and not isinstance(one, str) for one in conditions)


def is_disabled(item: Any) -> bool:
    """Whether the file skips the case or expects it to fail. Gradescope counts no case of a leaderboard either."""
    signs = ("judge_disabled", "__unittest_skip__", "__unittest_expecting_failure__", "__leaderboard_column__")
    return (any(getattr(owner, sign, False) for owner in (item.function, item.cls) for sign in signs)
            or any(applies(mark) for mark in item.iter_markers() if mark.name in (*DISABLING_MARKS, "skipif")))


def listed(item: Any) -> str:
    test = item.function
    visibility = "hidden" if getattr(test, "__hide_errors__", "") else getattr(test, "__visibility__", "")
    return "\t".join([case_id(item), " ".join(item.name.split()), str(getattr(test, "__weight__", "")), str(visibility),
                      "disabled" if is_disabled(item) else ""]) + "\n"


def share_of(test: Any) -> str:
    """In Gradescope, the last score that a case set stands, even if the case then fails."""
    score, weight = getattr(test, "__score__", None), getattr(test, "__weight__", None)
    return str(float(score / weight)) if score is not None and weight else ""


def describe(error: BaseException) -> Tuple[str, str]:
    """The outcome of a case, and a text that starts with the line of the test file."""
    in_test = unit.frames_of(error)[0]
    place = f"{unit.TEST_FILE}:{in_test[-1].lineno}: {in_test[-1].line} failed: " if in_test else ""
    if isinstance(error, (AssertionError, pytest.fail.Exception)):
        return "failed", place + str(error).replace("\n  Use -v to get more diff", "")
    # A case may import the submission by itself.
    if isinstance(error, (EOFError, SystemExit)) and any(one.name == "<module>" for one in unit.frames_of(error)[1]):
        return unit.describe_failed_load(error)
    return "error", place + unit.show_exception(error)


def why_no_start() -> Tuple[str, str]:
    """pytest tells no hook of an exception in conftest.py, so the file is run again to see it."""
    try:
        if os.path.exists("conftest.py"):
            runpy.run_path(unit.HERE + "/conftest.py")
    except (Exception, SystemExit) as error:
        return unit.describe_failed_load(error)
    return "error", "pytest did not start"


class Plugin:
    def __init__(self) -> None:
        self.listing: Optional[List[str]] = None
        self.failure: Optional[Tuple[str, str]] = None
        self.item: Any = None
        self.passed = False
        self.token = ""
        self.wanted = ""

    def pytest_collection(self, session: Any) -> None:
        if not self.token:
            if unit.wait_for_test:
                rewrite_assertions_ahead(session.config)
            self.token, self.wanted = unit.begin_case()
        session.config.args = [unit.TEST_FILE]

    def pytest_pycollect_makeitem(self, name: str, obj: Any) -> Optional[List[Any]]:
        is_other_case = self.wanted and name.startswith("test") and name not in self.wanted
        return [] if is_other_case and not isinstance(obj, type) else None

    def pytest_sessionstart(self) -> None:
        sys.stdout = sys.__stdout__

    def pytest_make_collect_report(self) -> Iterator[None]:
        """pytest lets a SystemExit end the session, without telling any hook."""
        outcome: Any = yield
        if outcome.excinfo:
            self.failure = self.failure or unit.describe_failed_load(outcome.excinfo[1])

    def pytest_exception_interact(self, call: Any) -> None:
        error = call.excinfo.value
        if isinstance(error, pytest.Collector.CollectError):
            error = error.__cause__ or error.__context__ or error
        self.failure = self.failure or (unit.describe_failed_load if call.when == "collect" else describe)(error)

    def pytest_collection_modifyitems(self, items: List[Any]) -> None:
        self.listing = [listed(item) for item in items]
        items[:] = [item for item in items if case_id(item) == self.wanted]
        for item in items:
            self.item = item
            for node in item.listchain():
                node.own_markers[:] = [mark for mark in node.own_markers if mark.name not in DISABLING_MARKS]

    def pytest_runtest_makereport(self, call: Any) -> Iterator[None]:
        outcome: Any = yield
        if not outcome.get_result().passed:
            skipped = outcome.get_result().skipped or call.excinfo is None
            self.failure = self.failure or (("failed", "the case was skipped") if skipped
                                            else describe(call.excinfo.value))
        elif call.when == "call":
            self.passed = True

    def pytest_sessionfinish(self) -> None:
        if self.listing is None and not self.failure:
            self.failure = why_no_start()
        if self.wanted:
            outcome, text = self.failure or ("passed" if self.passed else "failed", "")
            unit.end_case(self.token, f"{outcome}\t{share_of(self.item and self.item.function)}", text)
        if not self.failure:
            unit.end_case(self.token, "cases", "".join(self.listing or []))


def main() -> None:
    pytest.hookimpl(hookwrapper=True)(Plugin.pytest_runtest_makereport)
    pytest.hookimpl(hookwrapper=True)(Plugin.pytest_make_collect_report)
    pytest.hookimpl(tryfirst=True)(Plugin.pytest_collection)
    pytest.hookimpl(tryfirst=True)(Plugin.pytest_pycollect_makeitem)
    vars(unittest).update(skip=mark_disabled, expectedFailure=mark_disabled)
    plugin = Plugin()
    # pytest loads this file while it starts, and the file may import the submission.
    if (unit.PROGRAM / "conftest.py").exists():
        plugin.token, plugin.wanted = unit.begin_case()
    sys.stdout = io.StringIO()  # Takes pytest's own summary, which quotes the test file.
    with contextlib.suppress(SystemExit):
        pytest.main(["-s", "--tb=no", "-c", os.devnull, "--rootdir=.", "--confcutdir=.", "--disable-warnings",
                     "-p", "no:cacheprovider", "-p", "no:faulthandler", "-p", "no:doctest", "-p", "no:junitxml",
                     "-p", "no:pastebin"], [plugin])
    plugin.pytest_sessionfinish()  # pytest does not call it if it fails to start.
    sys.exit(plugin.failure[1] if plugin.failure else 1)


main()
