"""Usage: LIMIT MAIN [ARGUMENT...] or LIMIT -m MODULE [ARGUMENT...]. Runs it until it holds LIMIT bytes.

If unfinished calls take half of that, or a RecursionError ends it, it prints the innermost calls as a traceback.
"""

import gc
import os
import resource
import runpy
import sys
import threading
import time
from itertools import accumulate, repeat, takewhile
from types import FrameType, TracebackType
from typing import Optional

SHOWN_CALLS = 40
reporting = threading.Lock()


def calls_exceed(frame: Optional[FrameType], size: int) -> bool:
    # Built-in iterators alone, so that the program gets no turn, and no more memory, during the walk.
    frames = takewhile(bool, accumulate(repeat("f_back"), getattr, initial=frame))
    return any(map(size.__le__, accumulate(map(sys.getsizeof, frames))))


def report(frame: Optional[FrameType]) -> None:
    lines = ["judge: calls-fill-memory\n"]
    while frame is not None and len(lines) <= SHOWN_CALLS:
        lines.insert(0, f'  File "{frame.f_code.co_filename}", line {frame.f_lineno or 0}\n')
        frame = frame.f_back
    os.write(2, ("\n" + "".join(lines)).encode())


def report_uncaught(kind: type[BaseException], _: object, trace: Optional[TracebackType]) -> None:
    if not issubclass(kind, RecursionError):
        return
    with reporting:
        while trace is not None and trace.tb_next is not None:
            trace = trace.tb_next
        report(trace.tb_frame if trace else None)
        os._exit(1)


def watch(limit: int) -> None:
    while resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 < limit:
        time.sleep(0.002)
    gc.disable()
    for frame in sys._current_frames().values():
        if calls_exceed(frame, limit // 2):
            report(frame)
            os._exit(1)
    # The traceback of a RecursionError may be what filled the memory, with its report still to come.
    time.sleep(0.05)
    with reporting:
        os._exit(1)


threading.Thread(target=watch, args=[int(sys.argv[1])], daemon=True).start()
sys.excepthook = report_uncaught
threading.excepthook = lambda error: report_uncaught(error.exc_type, None, error.exc_traceback)
del sys.argv[:2]
sys.setswitchinterval(0.001)
if sys.argv[0] == "-m":
    del sys.argv[0]
    runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
else:
    sys.path[0] = os.path.dirname(sys.argv[0])
    runpy.run_path(sys.argv[0], run_name="__main__")
