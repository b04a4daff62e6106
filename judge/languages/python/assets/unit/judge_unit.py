"""What the harnesses share. Each imports it first. kinds/frameworks.hpp describes the request and the report."""

import sys

# No file of the submission's may stand in for a module of the framework or of the library.
OWN_FOLDERS = [folder for folder in sys.path if "/program/" in folder + "/"]
sys.path[:] = [folder for folder in sys.path if folder not in OWN_FOLDERS]

import os  # noqa: E402
import traceback  # noqa: E402
from pathlib import Path  # noqa: E402
from time import process_time  # noqa: E402
from typing import Dict, List, NoReturn, Optional, Tuple  # noqa: E402

HERE = os.getcwd()
PROGRAM = Path(__file__).parent
test_file = ""  # The request names it.

# In a started interpreter, all that comes before this call is done once for many runs.
wait_for_test = vars(sys).pop("judge_wait_for_test", None)


Failure = Tuple[str, str]  # An outcome and its text.


class Case:
    failure: Optional[Failure] = None
    has_begun = False
    passed = False
    share = ""
    seconds = 0.0


class Run:
    """The cases that the request names, and what became of them."""

    def __init__(self) -> None:
        """Takes the request, and lets the submission be imported."""
        global test_file
        if wait_for_test:
            wait_for_test()
        self.token, self.ids, test_file = Path("judge-request").read_text(encoding="utf-8").split("\n")[:3]
        os.remove("judge-request")
        sys.path[:0] = [os.path.normpath(HERE + "/" + (folder + "/").rpartition("/program/")[2])
                        for folder in OWN_FOLDERS]
        self.cases: Dict[str, Case] = {name: Case() for name in self.ids.split("\t") if name}
        self.is_joint = len(self.cases) > 1
        # This takes what happens between the cases. A case that runs alone answers for all of that.
        self.outside = self.current = self.cases[self.ids] if len(self.cases) == 1 else Case()

    def begin(self, name: str) -> None:
        if self.is_joint:
            os.write(2, f"\njudge-begins: {name}\n".encode())
        self.current = self.cases[name]
        self.current.has_begun = True
        self.current.seconds -= process_time()

    def end(self) -> None:
        self.current.seconds += process_time()
        self.current = self.outside

    def fail(self, failure: Failure) -> None:
        self.current.failure = self.current.failure or failure

    def record(self, case: Case) -> str:
        otherwise = "passed" if case.passed else "failed" if case.has_begun or not self.is_joint else "absent"
        outcome, text = case.failure or (otherwise, "")
        return f"{outcome}\t{case.share}\t{case.seconds:f}\n{text}"

    def conclude(self) -> NoReturn:
        self.report([self.record(case) for case in ([self.outside] if self.outside.failure else self.cases.values())])

    def report(self, records: List[str]) -> NoReturn:
        with open(HERE + "/judge-report", "w", encoding="utf-8", errors="replace") as report:
            report.writelines(f"{self.token}\n{record}" for record in records)
        for stream in (sys.__stdout__, sys.__stderr__):
            if stream and not stream.closed:
                stream.flush()
        os._exit(0)  # A thread that a case left running must not hold the process.


def frames_of(error: BaseException) -> Tuple[List[traceback.FrameSummary], List[traceback.FrameSummary]]:
    """Those in the test file, and those in the other files of the working folder."""
    frames = [frame for frame in traceback.extract_tb(error.__traceback__)
              if not frame.filename.startswith("<") and os.path.abspath(frame.filename).startswith(HERE + "/")]
    in_test = [frame for frame in frames if os.path.basename(frame.filename) == test_file]
    return in_test, [frame for frame in frames if frame not in in_test]


def show_exception(error: BaseException) -> str:
    """Prints the submission's part of the traceback, and returns its last line."""
    last = traceback.format_exception_only(type(error), error)
    if own := frames_of(error)[1]:
        sys.stderr.writelines(["Traceback (most recent call last):\n", *traceback.format_list(own), *last])
    return last[-1].strip().replace(HERE + "/", "")


def describe_failed_load(error: BaseException) -> Failure:
    """The outcome and the text for an exception that came before any case could start."""
    in_test, own = frames_of(error)
    starts = [frame for frame in own if frame.name == "<module>" and Path(frame.filename).name != "conftest.py"]
    if starts and isinstance(error, (EOFError, SystemExit)):
        does = "reads input" if isinstance(error, EOFError) else "ends the program"
        return "unguarded", (f"line {starts[-1].lineno} of {os.path.relpath(starts[-1].filename, HERE)} {does} as soon "
                             "as the tests import it; put the program's own steps under if __name__ == \"__main__\":")
    # No copy of the tests can help a module that fails by itself, unless it imports what is not written yet.
    is_broken = (starts or isinstance(error, SyntaxError)) and not isinstance(error, ImportError)
    place = f"{test_file}:{in_test[-1].lineno}: " if in_test else ""
    return "error" if is_broken else "unloaded", place + show_exception(error)
