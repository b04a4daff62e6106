"""This follows start_hook.py in a warm start. It ends a script's test quickly, and runs the script again for further
tests. The first run is Python's own, so the script finds no frame of the judge's above its own."""

import _weakref
import atexit
import gc
import os
import sys
import time

from judge_stay import FIRST_STREAMS, end_test, leaves_no_state

TYPE_CHECKING = False  # Importing `typing` would slow every start.
if TYPE_CHECKING:
    from types import CodeType, FrameType

LOADED: "set[str]" = set()
END_OF_MODULE = compile("", "", "exec").co_code[-2]
script_frames: "list[FrameType]" = []
start_time = 0.0
first_globals: "dict[str, object]" = {}
first_arguments: "list[str]" = []
# These modules are written in C, and are known to do nothing at exit.
QUIET_MODULES = set("""_bisect _collections _datetime _decimal _functools _heapq _json _operator _random _sha2 _sha512
    _sre _statistics _string _struct _typing array cmath itertools math""".split())


def note_script(frame: "FrameType", event: str, argument: object) -> None:
    """Traces calls only until the script starts."""
    if frame.f_globals is vars(sys.modules["__main__"]):
        script_frames.append(frame)
        first_globals.update(frame.f_globals)
        first_arguments.extend(sys.argv)
        sys.settrace(None)


def ended_by_itself() -> bool:
    """Whether the script ran to its end, and so has the exit code 0. After sys.exit, only Python knows the code."""
    frame = script_frames.pop()
    return bool(frame.f_code.co_code[frame.f_lasti] == END_OF_MODULE)


def teardown_could_show() -> bool:
    """Whether freeing the script's objects might run code, write something or take noticeable time."""
    if not ended_by_itself() or time.process_time() > start_time + 0.02:
        return True
    if (sys.stdout, sys.stderr) != FIRST_STREAMS:
        return True
    for name in sys.modules.keys() - LOADED - QUIET_MODULES:
        if not getattr(sys.modules[name], "__file__", "").endswith(".py"):
            return True
    for made in gc.get_objects():
        if hasattr(made if type(made) is type else type(made), "__del__"):
            return True
        if isinstance(made, _weakref.ref) and hasattr(made.__callback__, "__code__"):
            return True
    return False


def run_again(script: "CodeType") -> None:
    """Runs the script for a further test, as a new module. After any surprise the judge makes a plain run."""
    sys.argv = first_arguments[:]
    module = sys.modules["__main__"] = type(sys)("__main__")
    vars(module).update(first_globals)
    if "__annotations__" in first_globals:
        module.__annotations__ = {}
    try:
        exec(script, vars(module))
    except BaseException as error:
        if not isinstance(error, SystemExit) or error.code not in (None, 0):
            os.abort()
    vars(module).clear()


def leave_quickly() -> None:
    """The last exit handler. Tearing the interpreter down takes longer than all the rest of a short test."""
    try:
        script = script_frames[0].f_code
        if not teardown_could_show():
            while True:
                end_test(leaves_no_state([script], LOADED))
                run_again(script)
    except Exception:
        pass
    gc.unfreeze()


def watch_script() -> None:
    global start_time
    start_time = time.process_time()
    LOADED.update(sys.modules)
    atexit.register(leave_quickly)
    sys.settrace(note_script)
