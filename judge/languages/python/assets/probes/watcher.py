"""Usage: MAIN [ARGUMENT...] or -m MODULE [ARGUMENT...]. Runs it, and reports where it prints a byte or spends its time.

watch.hpp describes the variables and the reports.
"""

from __future__ import annotations

import os
import sys


def is_submitted(path: str) -> bool:
    """A script that asks where it lies runs from the working folder, which is its home."""
    return "/program/" in path or path.startswith(os.environ.get("HOME", "/home") + "/")


# No file of the submission's may stand in for a module that this one needs.
WHOLE_PATH = sys.path[:]
sys.path[:] = [folder for folder in sys.path if folder and not is_submitted(folder + "/")]

import atexit  # noqa: E402
import io  # noqa: E402
import pkgutil  # noqa: E402, F401 (runpy imports it late)
import runpy  # noqa: E402
import signal  # noqa: E402
import time  # noqa: E402
from collections import deque  # noqa: E402
from types import BuiltinFunctionType, FrameType, FunctionType, ModuleType  # noqa: E402
from typing import Any, Optional  # noqa: E402

MOST_FRAMES = 64
reports = os.dup(2)


def discard(descriptor: int) -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)


def is_own(path: object) -> bool:
    return is_submitted(str(path)) and "/program/judge_" not in str(path)


def is_own_class(kind: type) -> bool:
    return is_own(getattr(sys.modules.get(kind.__module__), "__file__", ""))


def line_of(frame: FrameType) -> int:
    """The jump at the end of a loop may have no line."""
    if frame.f_lineno:
        return frame.f_lineno
    earlier = [line for start, _, line in frame.f_code.co_lines() if line and start <= frame.f_lasti]
    return earlier[-1] if earlier else 0


def own_frames(frame: Optional[FrameType]) -> list[FrameType]:
    frames: list[FrameType] = []
    while frame is not None and len(frames) < MOST_FRAMES:
        if is_own(frame.f_code.co_filename):
            frames.append(frame)
        frame = frame.f_back
    return frames


def report(kind: str, weight: int, frames: list[FrameType]) -> None:
    places = "".join(f"\t{frame.f_code.co_filename}:{line_of(frame)}" for frame in frames)
    os.write(reports, os.fsencode(f"\njudge-watch\t{kind}\t{weight}{places}\n"))


class CountedOutput(io.RawIOBase):
    """What gets past the count is lost, so that the output differs and the report is not believed."""

    def __init__(self, byte: int) -> None:
        self.before = byte
        self.real = os.dup(1)
        discard(1)

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        if 0 <= self.before < len(data):
            report("printed", 1, own_frames(sys._getframe()))
        self.before -= len(data)
        return os.write(self.real, data)


class Opaque(Exception):
    """The state is too large, or holds something that may change unseen, such as an iterator."""


class Snapshot:
    def __init__(self, frame: FrameType) -> None:
        self.room = 5000
        self.seen: dict[int, int] = {}
        self.state = repr([self.names(scope) for own in own_frames(frame) for scope in (own.f_locals, own.f_globals)])

    def names(self, scope: Any) -> object:
        return [(name, self.copy(value)) for name, value in scope.items() if not name.startswith("__")]

    def copy(self, value: Any) -> object:
        self.room -= 1
        if self.room < 0:
            raise Opaque
        if value is None or type(value) in (bool, int, float, complex, str, bytes, range):
            return value
        if id(value) in self.seen:
            return ("again", self.seen[id(value)])
        self.seen[id(value)] = len(self.seen)
        if type(value) in (list, tuple, set, frozenset, deque):
            return (type(value), [self.copy(item) for item in value])
        if isinstance(value, dict):
            return {place: (self.copy(key), self.copy(value[key])) for place, key in enumerate(value)}
        if isinstance(value, FunctionType):
            cells = [self.copy(cell.cell_contents) for cell in value.__closure__ or ()]
            return (value, self.copy(value.__defaults__), self.names(vars(value)), cells)
        if isinstance(value, type):
            return (value, self.names(vars(value)) if is_own_class(value) else None)
        if isinstance(value, ModuleType):
            return (value, self.names(vars(value)) if is_own(vars(value).get("__file__")) else None)
        if isinstance(value, BuiltinFunctionType) and isinstance(value.__self__, ModuleType):
            return value
        if type(value).__bases__ == (object,) and is_own_class(type(value)):
            return self.names(vars(value))
        raise Opaque


class RepeatSearch:
    """Follows the program for a moment, to see whether a `while` loop starts two rounds in the same state."""

    def __init__(self, frame: FrameType) -> None:
        self.end = time.process_time() + 0.05
        self.states: dict[tuple[FrameType, int], set[str]] = {}
        self.files: dict[str, list[bytes]] = {}
        for own in own_frames(frame):
            own.f_trace = self.trace
        sys.settrace(self.trace)

    def text(self, frame: FrameType, line: int) -> bytes:
        name = frame.f_code.co_filename
        if name not in self.files:
            with open(name, "rb") as file:
                self.files[name] = file.read().splitlines()
        return self.files[name][line - 1]

    def depth(self, frame: FrameType, line: int) -> int:
        text = self.text(frame, line)
        return len(text) - len(text.lstrip())

    def step(self, frame: FrameType) -> None:
        line = line_of(frame)
        text = self.text(frame, line)
        if any(word in text for word in (b"input", b"read", b"stdin", b"yield")):
            self.states.clear()
        # Outside its loop, a `for` may have moved on, which no variable need show.
        for owner, start in list(self.states):
            if owner is not frame or line == start:
                continue
            if line < start or self.depth(frame, line) <= self.depth(frame, start):
                del self.states[owner, start]
        if text.lstrip().startswith((b"while ", b"while(")) and text.split(b"#")[0].rstrip().endswith(b":"):
            if b" for " not in text:
                self.compare(frame, self.states.setdefault((frame, line), set()))

    def compare(self, frame: FrameType, earlier: set[str]) -> None:
        state = Snapshot(frame).state
        if state in earlier:
            report("repeats", 1, [frame])
            os._exit(1)
        earlier.add(state)

    def trace(self, frame: FrameType, event: str, _: object) -> Any:
        try:
            if time.process_time() > self.end:
                raise Opaque
            if event == "line":
                self.step(frame)
        except Exception:  # Nothing of the watcher's may reach the program.
            sys.settrace(None)
            return None
        return self.trace if is_own(frame.f_code.co_filename) else None


class Sampler:
    def __init__(self) -> None:
        self.last = time.process_time()
        self.next_search = self.last + 0.1 if "JUDGE_WATCH_REPEATS" in os.environ else float("inf")
        signal.signal(signal.SIGALRM, self.tick)
        atexit.register(signal.signal, signal.SIGALRM, signal.SIG_IGN)
        signal.setitimer(signal.ITIMER_REAL, 0.004)

    def tick(self, _: int, frame: Optional[FrameType]) -> None:
        try:
            self.sample(frame)
        except RecursionError:
            pass  # The program is at its limit, and has no room for these calls.
        signal.setitimer(signal.ITIMER_REAL, 0.004)

    def sample(self, frame: Optional[FrameType]) -> None:
        # One long operation delays the tick, so a sample weighs as much as the time since the last.
        now = time.process_time()
        threads = [top for top in sys._current_frames().values() if top is not sys._getframe()]
        report("sample", int((now - self.last) * 1e6), own_frames(threads[0] if threads else frame))
        self.last = now
        if now > self.next_search and frame is not None:
            self.next_search = 4 * now
            RepeatSearch(frame)


def main() -> None:
    sys.path[:] = WHOLE_PATH
    discard(2)
    if "JUDGE_WATCH_DISCARD" in os.environ:
        discard(1)
    if "JUDGE_WATCH_BYTE" in os.environ:
        counted: Any = CountedOutput(int(os.environ["JUDGE_WATCH_BYTE"]))
        sys.stdout = io.TextIOWrapper(counted, sys.stdout.encoding, sys.stdout.errors, write_through=True)
    else:
        Sampler()
    if sys.argv[1] == "-m":
        del sys.argv[:2]
        runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
    else:
        del sys.argv[0]
        sys.path[0] = os.path.dirname(sys.argv[0])
        runpy.run_path(sys.argv[0], run_name="__main__")


main()
