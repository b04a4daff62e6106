"""This follows hosting_hook.py in a started interpreter. It forks for each test, and each copy goes on starting as
usual. sandbox/started_interpreter.hpp has the exchange."""

import gc
import os
import site
import sys

from hosting_hook import LOADED, watch_script
from judge_stay import PROGRAM_FOLDER

OWN_FOLDERS = [folder for folder in sys.path if (folder + "/").startswith(PROGRAM_FOLDER)]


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
LOADED.update(["sitecustomize", "usercustomize", *sys.modules])
# No submission is here yet. A script that is here is a harness of the judge's, which forks when it is ready.
if os.path.exists(sys.argv[0]):
    vars(sys)["judge_wait_for_test"] = wait_for_test
else:
    wait_for_test()
    watch_script()
if "sitecustomize" not in sys.modules:
    raise ImportError(name="sitecustomize")
