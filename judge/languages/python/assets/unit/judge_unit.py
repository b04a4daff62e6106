"""What the harnesses share. Each imports it first. kinds/frameworks.hpp describes the request and the report."""

import sys

# No file of the submission's may stand in for a module of the framework or of the library.
OWN_FOLDERS = [folder for folder in sys.path if "/program/" in folder + "/"]
sys.path[:] = [folder for folder in sys.path if folder not in OWN_FOLDERS]

import os  # noqa: E402
import traceback  # noqa: E402
from pathlib import Path  # noqa: E402
from typing import List, NoReturn, Tuple  # noqa: E402

HERE = os.getcwd()
PROGRAM = Path(__file__).parent
TEST_FILE = (PROGRAM / "judge_unit.name").read_text(encoding="utf-8")

# In a started interpreter, all that comes before this call is done once for many cases.
wait_for_test = vars(sys).pop("judge_wait_for_test", None)


def begin_case() -> Tuple[str, str]:
    """Returns the token and the id of the case, and lets the submission be imported."""
    if wait_for_test:
        wait_for_test()
    token, wanted = Path("judge-request").read_text(encoding="utf-8").split("\n")[:2]
    os.remove("judge-request")
    sys.path[:0] = [os.path.normpath(HERE + "/" + (folder + "/").rpartition("/program/")[2]) for folder in OWN_FOLDERS]
    return token, wanted


def end_case(token: str, outcome: str, text: str) -> NoReturn:
    with open(HERE + "/judge-report", "w", encoding="utf-8", errors="replace") as report:
        report.write(f"{token}\n{outcome}\n{text}")
    for stream in (sys.__stdout__, sys.__stderr__):
        if stream and not stream.closed:
            stream.flush()
    os._exit(0)  # A thread that the case left running must not hold the process.


def frames_of(error: BaseException) -> Tuple[List[traceback.FrameSummary], List[traceback.FrameSummary]]:
    """Those in the test file, and those in the other files of the working folder."""
    frames = [frame for frame in traceback.extract_tb(error.__traceback__)
              if not frame.filename.startswith("<") and os.path.abspath(frame.filename).startswith(HERE + "/")]
    in_test = [frame for frame in frames if os.path.basename(frame.filename) == TEST_FILE]
    return in_test, [frame for frame in frames if frame not in in_test]


def show_exception(error: BaseException) -> str:
    """Prints the submission's part of the traceback, and returns its last line."""
    last = traceback.format_exception_only(type(error), error)
    if own := frames_of(error)[1]:
        sys.stderr.writelines(["Traceback (most recent call last):\n", *traceback.format_list(own), *last])
    return last[-1].strip().replace(HERE + "/", "")


def describe_failed_load(error: BaseException) -> Tuple[str, str]:
    """The outcome and the text for an exception that came before any case could start."""
    in_test, own = frames_of(error)
    starts = [frame for frame in own if frame.name == "<module>" and Path(frame.filename).name != "conftest.py"]
    if starts and isinstance(error, (EOFError, SystemExit)):
        does = "reads input" if isinstance(error, EOFError) else "ends the program"
        return "unguarded", (f"line {starts[-1].lineno} of {os.path.relpath(starts[-1].filename, HERE)} {does} as soon "
                             "as the tests import it; put the program's own steps under if __name__ == \"__main__\":")
    # No copy of the tests can help a module that fails by itself, unless it imports what is not written yet.
    is_broken = (starts or isinstance(error, SyntaxError)) and not isinstance(error, ImportError)
    place = f"{TEST_FILE}:{in_test[-1].lineno}: " if in_test else ""
    return "error" if is_broken else "unloaded", place + show_exception(error)
