"""Lists a file's cases, or runs some, through pytest."""

import judge_unit as unit

import ast
import contextlib
import io
import os
import pdb  # noqa: F401 (pytest imports it late, when a file of the submission's could stand in for a part of it.)
import runpy
import sys
import unittest
from typing import Any, Iterator, List, Optional

DEBIAN_MODULES = "/usr/lib/python3/dist-packages"
DISABLING_MARKS = ("skip", "xfail")

os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
sys.path.append(DEBIAN_MODULES)
import pytest  # noqa: E402


def is_other_case(name: str, ids: str) -> bool:
    return bool(ids) and name.startswith("test") and name not in ids


def rewrite_only(ids: str) -> None:
    """Rewriting a file's assertions takes longer than running them, so those of the other cases stay as they are."""
    rewrite: Any = sys.modules["_pytest.assertion.rewrite"]
    usual = rewrite.rewrite_asserts

    def rewrite_asserts(tree: ast.Module, *rest: Any, **keywords: Any) -> None:
        classes = [node for node in tree.body if isinstance(node, ast.ClassDef)]
        others = {node: node.body for body in (tree.body, *(one.body for one in classes)) for node in body
                  if isinstance(node, ast.FunctionDef) and is_other_case(node.name, ids)}
        for node in others:
            node.body = []
        usual(tree, *rest, **keywords)
        for node, body in others.items():
            node.body = body

    rewrite.rewrite_asserts = rewrite_asserts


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


def take_share(test: Any) -> str:
    """In Gradescope, the last score that a case set stands, even if the case then fails."""
    score, weight = getattr(test, "__dict__", {}).pop("__score__", None), getattr(test, "__weight__", None)
    return str(float(score / weight)) if score is not None and weight else ""


def describe(error: BaseException) -> unit.Failure:
    """The outcome of a case, and a text that starts with the line of the test file."""
    in_test = unit.frames_of(error)[0]
    place = f"{unit.test_file}:{in_test[-1].lineno}: {in_test[-1].line} failed: " if in_test else ""
    if isinstance(error, (AssertionError, pytest.fail.Exception)):
        return "failed", place + str(error).replace("\n  Use -v to get more diff", "")
    # A case may import the submission by itself.
    if isinstance(error, (EOFError, SystemExit)) and any(one.name == "<module>" for one in unit.frames_of(error)[1]):
        return unit.describe_failed_load(error)
    return "error", place + unit.show_exception(error)


def why_no_start() -> unit.Failure:
    """pytest tells no hook of an exception in conftest.py, so the file is run again to see it."""
    try:
        if os.path.exists("conftest.py"):
            runpy.run_path(unit.HERE + "/conftest.py")
    except (Exception, SystemExit) as error:
        return unit.describe_failed_load(error)
    return "error", "pytest did not start"


class Plugin:
    run: unit.Run
    listing: Optional[List[str]] = None

    def take_request(self) -> None:
        if not hasattr(self, "run"):
            self.run = unit.Run()

    def pytest_load_initial_conftests(self) -> None:
        """conftest.py may import the submission. Without one, more of pytest's start is done ahead of the request."""
        if (unit.PROGRAM / "judge-has-conftest").exists():
            self.take_request()

    def pytest_collection(self, session: Any) -> None:
        self.take_request()
        rewrite_only(self.run.ids)
        session.config.args = [unit.test_file]

    def pytest_pycollect_makeitem(self, name: str, obj: Any) -> Optional[List[Any]]:
        return [] if is_other_case(name, self.run.ids) and not isinstance(obj, type) else None

    def pytest_sessionstart(self) -> None:
        sys.stdout = sys.__stdout__

    def pytest_make_collect_report(self) -> Iterator[None]:
        """pytest lets a SystemExit end the session, without telling any hook."""
        outcome: Any = yield
        if outcome.excinfo and not self.run.current.failure:
            self.run.fail(unit.describe_failed_load(outcome.excinfo[1]))

    def pytest_exception_interact(self, call: Any) -> None:
        error = call.excinfo.value
        if isinstance(error, pytest.Collector.CollectError):
            error = error.__cause__ or error.__context__ or error
        if not self.run.current.failure:
            self.run.fail((unit.describe_failed_load if call.when == "collect" else describe)(error))

    def pytest_keyboard_interrupt(self) -> None:
        self.run.outside.failure = self.run.outside.failure or ("failed", "")

    def pytest_collection_modifyitems(self, items: List[Any]) -> None:
        self.listing = [] if self.run.cases else [listed(item) for item in items]
        items[:] = [item for item in items if case_id(item) in self.run.cases]
        for item in items:
            for node in item.listchain():
                node.own_markers[:] = [mark for mark in node.own_markers if mark.name not in DISABLING_MARKS]

    def pytest_runtest_protocol(self, item: Any) -> Iterator[None]:
        self.run.begin(case_id(item))
        yield
        self.run.current.share = take_share(item.function)
        self.run.end()

    def pytest_runtest_makereport(self, call: Any) -> Iterator[None]:
        outcome: Any = yield
        report, case = outcome.get_result(), self.run.current
        if report.passed:
            case.passed |= call.when == "call"
            return
        if not case.failure:
            skipped = report.skipped or call.excinfo is None
            case.failure = ("failed", "the case was skipped") if skipped else describe(call.excinfo.value)
        # The last case that uses a fixture tears it down for all the others.
        if call.when == "teardown":
            self.run.outside.failure = case.failure

    def pytest_sessionfinish(self) -> None:
        self.take_request()
        if self.listing is None and not self.run.outside.failure:
            self.run.fail(why_no_start())
        if self.run.cases:
            self.run.conclude()
        if not self.run.outside.failure:
            self.run.report(["cases\n" + "".join(self.listing or [])])


def main() -> None:
    pytest.hookimpl(hookwrapper=True)(Plugin.pytest_runtest_makereport)
    pytest.hookimpl(hookwrapper=True)(Plugin.pytest_runtest_protocol)
    pytest.hookimpl(hookwrapper=True)(Plugin.pytest_make_collect_report)
    pytest.hookimpl(tryfirst=True)(Plugin.pytest_load_initial_conftests)
    pytest.hookimpl(tryfirst=True)(Plugin.pytest_collection)
    pytest.hookimpl(tryfirst=True)(Plugin.pytest_pycollect_makeitem)
    vars(unittest).update(skip=mark_disabled, expectedFailure=mark_disabled)
    plugin = Plugin()
    sys.stdout = io.StringIO()  # Takes pytest's own summary, which quotes the test file.
    with contextlib.suppress(SystemExit):
        pytest.main(["-s", "--tb=no", "-c", os.devnull, "--rootdir=.", "--confcutdir=.", "--disable-warnings",
                     "-p", "no:cacheprovider", "-p", "no:faulthandler", "-p", "no:doctest", "-p", "no:junitxml",
                     "-p", "no:pastebin"], [plugin])
    plugin.pytest_sessionfinish()  # pytest does not call it if it fails to start.
    sys.exit(plugin.run.outside.failure[1] if plugin.run.outside.failure else 1)


main()
