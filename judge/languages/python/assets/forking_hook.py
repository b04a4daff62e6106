"""This follows start_hook.py in a started interpreter. It forks for each test, and each copy goes on starting as
usual, so a script finds no frame of the judge's above its own. sandbox/started_interpreter.hpp has the exchange."""

import _weakref
import atexit
import gc
import os
import site
import sys
import time

from judge_stay import FIRST_STREAMS, PROGRAM_FOLDER, end_test, leaves_no_state

TYPE_CHECKING = False  # Importing `typing` would slow every start.
if TYPE_CHECKING:
    from types import CodeType, FrameType

OWN_FOLDERS = [folder for folder in sys.path if (folder + "/").startswith(PROGRAM_FOLDER)]
END_OF_MODULE = compile("", "", "exec").co_code[-2]
script_frames: "list[FrameType]" = []
first_globals: "dict[str, object]" = {}
first_arguments: "list[str]" = []
# These modules are written in C, and are known to do nothing at exit.
QUIET_MODULES = set("""_bisect _collections _datetime _decimal _functools _heapq _json _operator _random _sha2 _sha512
    _sre _statistics _string _struct _typing array cmath itertools math""".split())


def load_real_sitecustomize() -> None:
    whole = sys.path[:]
    sys.path[:] = [folder for folder in whole if folder not in OWN_FOLDERS]
    del sys.modules["sitecustomize"]
    site.execsitecustomize()
    sys.path[:0] = OWN_FOLDERS


def would_have_started_otherwise() -> bool:
    """Whether a new interpreter would have loaded one of the test's files while it started."""
    names = (name.partition(".")[0] for folder in OWN_FOLDERS if os.path.isdir(folder) for name in os.listdir(folder))
    return os.access(".local", os.F_OK) or not LOADED.isdisjoint(names)


def close_descriptors() -> "list[int]":
    """Tests must share no open file. Returns the descriptors that are to be /dev/null again."""
    paths = {int(name): "/proc/self/fd/" + name for name in os.listdir("/proc/self/fd")}
    others = [number for number, path in paths.items() if number > 2 and os.path.exists(path)]
    if not all(os.path.samefile(paths[number], os.devnull) for number in others):
        os._exit(1)
    os.closerange(0, max(paths) + 1)
    return others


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
    if not ended_by_itself() or time.process_time() > 0.02:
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


def wait_for_test() -> None:
    """Returns once for each test, in a new process."""
    try:
        empty = close_descriptors()
        for folder in OWN_FOLDERS:
            sys.path_importer_cache.pop(folder, None)
        gc.freeze()  # A collection would copy every page that the processes share.
        while True:
            middle = os.fork()
            if middle == 0:
                break
            os.waitpid(middle, 0)
        # The test's process loses its parent, and the worker adopts it.
        if os.fork() != 0 or would_have_started_otherwise():
            os._exit(0)
        arguments = os.open("judge-test", os.O_EXCL)
        words = [os.fsdecode(word) for word in os.pread(arguments, os.fstat(arguments).st_size, 0).split(b"\0")[:-1]]
        os.close(arguments)
        for number in empty:
            opened = os.open(os.devnull, os.O_RDWR)
            if opened != number:
                os.dup2(opened, number, inheritable=False)
                os.close(opened)
    except BaseException:
        os._exit(1)
    sys.argv += words
    getattr(sys, "orig_argv", []).extend(words)


load_real_sitecustomize()
LOADED = {"sitecustomize", "usercustomize", *sys.modules}
# No submission is here yet. A script that is here is a harness of the judge's, which forks when it is ready.
if os.path.exists(sys.argv[0]):
    vars(sys)["judge_wait_for_test"] = wait_for_test
else:
    atexit.register(leave_quickly)
    wait_for_test()
    sys.settrace(note_script)
if "sitecustomize" not in sys.modules:
    raise ImportError(name="sitecustomize")
