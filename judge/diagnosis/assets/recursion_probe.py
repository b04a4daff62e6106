"""Usage: LIMIT MAIN [ARGUMENT...]. Runs MAIN until it holds LIMIT bytes.

If unfinished calls take half of that, it prints the innermost ones in the form of a traceback.
"""

import gc
import os
import resource
import runpy
import sys
import threading
import time
from itertools import accumulate, repeat, takewhile
from types import FrameType
from typing import Optional

SHOWN_CALLS = 40


def calls_exceed(frame: Optional[FrameType], size: int) -> bool:
    # Built-in iterators alone, so that the program gets no turn, and no more memory, during the walk.
    frames = takewhile(bool, accumulate(repeat("f_back"), getattr, initial=frame))
    return any(map(size.__le__, accumulate(map(sys.getsizeof, frames))))


def report(frame: Optional[FrameType]) -> None:
    lines = ["judge: calls fill the memory\n"]
    while frame is not None and len(lines) <= SHOWN_CALLS:
        lines.insert(0, f'  File "{frame.f_code.co_filename}", line {frame.f_lineno or 0}\n')
        frame = frame.f_back
    os.write(2, ("\n" + "".join(lines)).encode())


def watch(limit: int) -> None:
    while resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 < limit:
        time.sleep(0.002)
    gc.disable()
    for frame in sys._current_frames().values():
        if calls_exceed(frame, limit // 2):
            report(frame)
    os._exit(1)


threading.Thread(target=watch, args=[int(sys.argv[1])], daemon=True).start()
del sys.argv[:2]
sys.setswitchinterval(0.001)
sys.path[0] = os.path.dirname(sys.argv[0])
runpy.run_path(sys.argv[0], run_name="__main__")
