"""Lists a file's cases, or runs one, through pytest. kinds/frameworks.hpp describes the request and the report."""

import sys

# No file of the submission's may stand in for a module of pytest or of the library.
OWN_FOLDERS = [folder for folder in sys.path if "/program/" in folder + "/"]
sys.path[:] = [folder for folder in sys.path if folder not in OWN_FOLDERS]

import ast  # noqa: E402
import io  # noqa: E402
import os  # noqa: E402
import traceback  # noqa: E402
import unittest  # noqa: E402, F401
from pathlib import Path  # noqa: E402
from typing import Any, Iterator, List, Optional, Tuple  # noqa: E402

DEBIAN_MODULES = "/usr/lib/python3/dist-packages"
HERE = os.getcwd()
PROGRAM = Path(__file__).parent
TEST_FILE = (PROGRAM / "judge_pytest.name").read_text(encoding="utf-8")

# In a started interpreter, all that comes before this call is done once for many cases.
wait_for_test = vars(sys).pop("judge_wait_for_test", None)

os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
sys.path.append(DEBIAN_MODULES)
import pytest  # noqa: E402


def rewrite_assertions_ahead(config: Any) -> None:
    """pytest would do this anew for each case, and it takes longer than the rest. No test code runs here."""
    try:
        rewrite: Any = sys.modules["_pytest.assertion.rewrite"]
        path, source, usual = Path(HERE, TEST_FILE), (PROGRAM / TEST_FILE).read_bytes(), rewrite._read_pyc
        tree = ast.parse(source, str(path))
        rewrite.rewrite_asserts(tree, source, str(path), config)
        code = compile(tree, str(path), "exec", dont_inherit=True)
    except Exception:
        return  # pytest then does it itself, and reports what is wrong with the file.
    rewrite._read_pyc = lambda file, *rest: code if file == path and file.read_bytes() == source else usual(file, *rest)


def case_id(item: Any) -> str:
    return ".".join(item.nodeid.split("::")[1:]).replace("\t", " ").replace("\n", " ")


def is_left_out(item: Any) -> bool:
    """Whether the file itself skips the case, or expects it to fail."""
    marks = ("__unittest_skip__", "__unittest_expecting_failure__")
    return (any(getattr(owner, mark, False) for owner in (item.function, item.cls) for mark in marks)
            or any(item.get_closest_marker(name) for name in ("skip", "xfail"))
            or any(mark.args[:1] == (True,) for mark in item.iter_markers("skipif")))


def describe(error: BaseException, in_case: bool) -> Tuple[str, str]:
    """The outcome, and a text that starts with the line of the test file."""
    if isinstance(error, pytest.Collector.CollectError):
        error = error.__cause__ or error.__context__ or error
    frames = [frame for frame in traceback.extract_tb(error.__traceback__)
              if os.path.abspath(frame.filename).startswith(HERE + "/")]
    in_test = [frame for frame in frames if os.path.basename(frame.filename) == TEST_FILE]
    place = f"{TEST_FILE}:{in_test[-1].lineno}: " if in_test else ""
    if in_test and in_case:
        place += f"{in_test[-1].line} failed: "
    if isinstance(error, (AssertionError, pytest.fail.Exception)):
        return "failed", place + str(error).replace("\n  Use -v to get more diff", "")
    last = traceback.format_exception_only(type(error), error)
    if own := [frame for frame in frames if frame not in in_test]:
        sys.stderr.writelines(["Traceback (most recent call last):\n", *traceback.format_list(own), *last])
    return "error", place + last[-1].strip().replace(HERE + "/", "")


class Plugin:
    def __init__(self) -> None:
        self.listing: List[str] = []
        self.failure: Optional[Tuple[str, str]] = None
        self.passed = False
        self.share = ""
        self.token = ""
        self.wanted = ""

    def begin_case(self) -> None:
        if wait_for_test:
            wait_for_test()
        self.token, self.wanted = Path("judge-request").read_text(encoding="utf-8").split("\n")[:2]
        os.remove("judge-request")
        sys.path[:0] = [os.path.normpath(HERE + "/" + (folder + "/").rpartition("/program/")[2])
                        for folder in OWN_FOLDERS]

    def pytest_collection(self, session: Any) -> None:
        if not self.token:
            if wait_for_test:
                rewrite_assertions_ahead(session.config)
            self.begin_case()
        session.config.args = [TEST_FILE]

    def pytest_pycollect_makeitem(self, name: str, obj: Any) -> Optional[List[Any]]:
        is_other_case = self.wanted and name.startswith("test") and name not in self.wanted
        return [] if is_other_case and not isinstance(obj, type) else None

    def pytest_sessionstart(self) -> None:
        sys.stdout = sys.__stdout__

    def pytest_exception_interact(self, call: Any) -> None:
        self.failure = self.failure or describe(call.excinfo.value, call.when != "collect")

    def pytest_collection_modifyitems(self, items: List[Any]) -> None:
        for item in items:
            if not is_left_out(item):
                marks = [str(getattr(item.function, name, "")) for name in ("__weight__", "__visibility__")]
                self.listing.append("\t".join([case_id(item), " ".join(item.name.split()), *marks]) + "\n")
        items[:] = [item for item in items if case_id(item) == self.wanted]

    def pytest_runtest_makereport(self, item: Any, call: Any) -> Iterator[None]:
        outcome: Any = yield
        if not outcome.get_result().passed:
            skipped = outcome.get_result().skipped or call.excinfo is None
            self.failure = self.failure or (("failed", "the case was skipped") if skipped
                                            else describe(call.excinfo.value, True))
        elif call.when == "call":
            self.passed = True
            self.share = str(getattr(item.function, "judge_shares", [""])[-1])

    def pytest_sessionfinish(self) -> None:
        if self.wanted:
            outcome, text = self.failure or (("passed", self.share) if self.passed else ("failed", ""))
        elif self.failure:
            return
        else:
            outcome, text = "cases", "".join(self.listing)
        with open(HERE + "/judge-report", "w", encoding="utf-8", errors="replace") as report:
            report.write(f"{self.token}\n{outcome}\n{text}")
        for stream in (sys.__stdout__, sys.__stderr__):
            if stream and not stream.closed:
                stream.flush()
        os._exit(0)  # A thread that the case left running must not hold the process.


def main() -> None:
    pytest.hookimpl(hookwrapper=True)(Plugin.pytest_runtest_makereport)
    pytest.hookimpl(tryfirst=True)(Plugin.pytest_collection)
    pytest.hookimpl(tryfirst=True)(Plugin.pytest_pycollect_makeitem)
    plugin = Plugin()
    # pytest loads this file while it starts, and the file may import the submission.
    if (PROGRAM / "conftest.py").exists():
        plugin.begin_case()
    sys.stdout = io.StringIO()  # Takes pytest's own summary, which quotes the test file.
    pytest.main(["-s", "--tb=no", "-c", os.devnull, "--rootdir=.", "--confcutdir=.", "--disable-warnings",
                 "-p", "no:cacheprovider", "-p", "no:faulthandler", "-p", "no:doctest", "-p", "no:junitxml",
                 "-p", "no:pastebin"], [plugin])
    plugin.pytest_sessionfinish()  # pytest does not call it if it fails to start.
    sys.exit(plugin.failure[1] if plugin.failure else 1)


main()
