"""Lets one process serve many tests of a program that can leave no state behind. sandbox/staying.hpp has the
exchange. This file is both a module of the call driver and a part of the hooks."""

import os
import sys

TYPE_CHECKING = False  # Importing `typing` would slow every start.
if TYPE_CHECKING:
    from types import CodeType
    from typing import Iterable

PROGRAM_FOLDER = os.path.dirname(os.getcwd()) + "/program/"
# These modules keep nothing of what a program does with them.
STATELESS_MODULES = set("""__future__ abc array bisect cmath collections collections.abc copy dataclasses enum
    fractions functools heapq itertools json math numbers operator re statistics string sys textwrap typing""".split())
HARMLESS_IN_SYS = set("__doc__ __name__ argv exit float_info maxsize setrecursionlimit stderr stdin stdout".split())
STATEFUL_IN_SYS = set(dir(sys)) - HARMLESS_IN_SYS
STATEFUL_NAMES = set("""__builtins__ __del__ __import__ __subclasses__ RecursionError MemoryError delattr detach eval
    exec open reconfigure register setattr""".split())
FIRST_STREAMS = sys.stdout, sys.stderr
FIRST_RECURSION_LIMIT = sys.getrecursionlimit()


def names_in(code: "CodeType") -> "set[str]":
    """Those of modules, globals and attributes."""
    return set(code.co_names).union(*(names_in(inner) for inner in code.co_consts if type(inner) is type(code)))


def leaves_no_state(codes: "Iterable[CodeType]", earlier_modules: "set[str]") -> bool:
    """Asked after the code has run, when all that it imports is loaded. No other file of the program's may be."""
    names: "set[str]" = set().union(*map(names_in, codes))
    files = (getattr(sys.modules[name], "__file__", None) or "/" for name in sys.modules.keys() - earlier_modules)
    return (names.isdisjoint(STATEFUL_NAMES) and (names & sys.modules.keys()) <= STATELESS_MODULES
            and ("sys" not in names or names.isdisjoint(STATEFUL_IN_SYS))
            and not any(os.path.abspath(file).startswith((PROGRAM_FOLDER, os.getcwd() + "/")) for file in files))


def end_test(may_stay: bool) -> None:
    """Exits with 0. It returns instead if there is another test, with all as it was before the first."""
    for stream in (sys.stdout, sys.stderr, *FIRST_STREAMS):
        if stream and not stream.closed:
            stream.flush()
    try:
        if may_stay and (sys.stdout, sys.stderr) == FIRST_STREAMS and not (sys.stdout.closed or sys.stderr.closed):
            os.open("/dev/judge-stay/0", os.O_CREAT | os.O_EXCL)
    except FileExistsError:
        sys.setrecursionlimit(FIRST_RECURSION_LIMIT)
        sys.stdin = open(0, encoding=sys.stdout.encoding, errors=sys.stdout.errors, newline="\n", closefd=False)
        return
    except OSError:
        pass
    os._exit(0)
