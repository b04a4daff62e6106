"""Makes calls of a Python program. kinds/call_drivers.hpp describes the request and the report."""

from __future__ import annotations

import sys

# No file of the submission's may stand in for a module that this one needs.
WHOLE_PATH, STARTED_WITH = sys.path[:], set(sys.modules)
sys.path.sort(key=lambda folder: "/program/" in folder + "/")

import ast  # noqa: E402
import builtins  # noqa: E402
import collections  # noqa: E402,F401  `ast.walk` would import it later.
import os  # noqa: E402
from types import CodeType  # noqa: E402

from judge_loading import (PROGRAM, SOURCES, Quietly, find_sources, import_file, load_errors, loaded,  # noqa: E402
                           unload)
from judge_stay import end_test, leaves_no_state  # noqa: E402
from judge_values import whole_value  # noqa: E402

REPORT = os.path.abspath("judge-report")


def write_report(report: str) -> None:
    with open(REPORT, "w", encoding="utf-8", errors="replace", newline="") as file:
        file.write(report)


def refuse(why: str) -> None:
    print(why, file=sys.stderr)
    write_report("unusable\n" + why)
    for stream in (sys.stdout, sys.stderr):
        if not stream.closed:
            stream.flush()
    os._exit(1)


def refuse_missing(what: object) -> None:
    refuse("; ".join([f"needs something that the code does not define: {what}", *load_errors[:1]]))


def stem_of(path: str) -> str:
    return os.path.splitext(os.path.basename(path))[0]


def reached_modules() -> list[object]:
    """Those that are loaded, or else that of the likeliest file."""
    return list(loaded.values() or map(import_file, SOURCES[:1]))


class Scope:
    """What the submission has for the names of a call."""

    def __init__(self, names: list[str], imported: set[str], has_call: bool) -> None:
        self.values: dict[str, object] = {}
        self.own: set[str] = set()
        with open(PROGRAM + "/judge-homes", encoding="utf-8") as listing:
            homes = dict(line.split("\t", 1) for line in listing.read().splitlines())
        paths = {name: os.path.join(PROGRAM, homes[name]) for name in names if name in homes}
        modules = {stem_of(path): path for path in reversed(SOURCES)}
        for name in sorted(paths, key=lambda name: SOURCES.index(paths[name])):
            found = vars(import_file(paths[name]))
            # A variable called `list` must not hide the built-in from a test that calls it.
            if name in found and (callable(found[name]) or not hasattr(builtins, name) or not has_call):
                self.take(name, found[name], True)
        for name in sorted(imported & set(modules)):
            import_file(modules[name])
        for name in names:
            if name not in self.values and name in modules and not hasattr(builtins, name):
                self.take(name, import_file(modules[name]), True)
        for name in names:
            if name not in self.values and not (self.own and hasattr(builtins, name)):
                self.search(name)
        # The setup may read a name before it assigns to it.
        for module in reached_modules():
            others = {name: value for name, value in vars(module).items() if not hasattr(builtins, name)}
            self.values = {**others, **self.values}

    def take(self, name: str, value: object, is_own: bool) -> None:
        self.values[name] = value
        if is_own:
            self.own.add(name)

    def search(self, name: str) -> None:
        """A file may also have the name from an import, or define it in a way that its tokens do not show."""
        for module in reached_modules():
            if name in vars(module):
                value = vars(module)[name]
                is_own = getattr(value, "__module__", None) in [one.__name__ for one in loaded.values()]
                if is_own or not hasattr(builtins, name):
                    return self.take(name, value, is_own)


def refuse_misfit(error: Exception) -> None:
    """Ends the run if the error arose in the call's own text, and not in the code that it calls."""
    trace = error.__traceback__
    while trace and trace.tb_next:
        trace = trace.tb_next
    if not trace or trace.tb_frame.f_code.co_filename != "<call>":
        return
    if isinstance(error, (NameError, AttributeError, ImportError)):
        refuse_missing(error)
    if isinstance(error, TypeError):
        refuse(f"does not fit the code; check the parameters and what is returned: {error}")


def yield_to_own_modules() -> None:
    """A file of the submission's hides a module of the library, as it would if this driver had imported none."""
    sys.path[:] = WHOLE_PATH
    for name in {stem_of(path) for path in SOURCES} - STARTED_WITH - set(sys.builtin_module_names):
        sys.modules.pop(name, None)


def make_call(codes: list[CodeType]) -> str:
    """Returns the report, and adds the code of the call itself to `codes`."""
    with open("judge-request", encoding="utf-8") as request:
        call_id = request.readline().strip()
    with open(f"{PROGRAM}/judge_call_{call_id}.txt", encoding="utf-8") as text:
        call, names, all_of, one_of, setup = text.read().split("\n", 4)
    trees = ast.parse(setup, "<call>"), ast.parse(call, "<call>", "eval")
    has_call = any(isinstance(node, ast.Call) for node in ast.walk(trees[1]))
    paths = [str(getattr(node, "module", None) or getattr(node, "name", "")) for node in ast.walk(trees[0])
             if isinstance(node, (ast.alias, ast.ImportFrom))]
    with Quietly():
        found = Scope(names.split(), {path.split(".")[-1] for path in paths}, has_call)
    # Python's own `max` must not answer for one that the student left out.
    missing = [name for name in all_of.split() if name not in found.own] + ([] if found.own else one_of.split())
    if missing:
        refuse_missing(missing[0])
    scope = found.values
    try:
        codes.append(compile(trees[0], "<call>", "exec"))
        exec(codes[-1], scope)
    except Exception as error:
        refuse_misfit(error)
        raise
    try:
        codes.append(compile(trees[1], "<call>", "eval"))
        value = eval(codes[-1], scope)
    except (MemoryError, RecursionError):
        raise
    except Exception as error:
        refuse_misfit(error)
        trace = error.__traceback__ and error.__traceback__.tb_next
        sys.__excepthook__(type(error), error.with_traceback(trace and trace.tb_next), trace and trace.tb_next)
        return "raised\n" + "\t".join(base.__name__ for base in type(error).__mro__) + f"\n{error}"
    getattr(sys, "set_int_max_str_digits", int)(0)
    printed = repr(value)
    return f"returned {whole_value(value)}\n{printed}"


def main() -> None:
    # In a started interpreter, all that comes before this is done once for many students.
    vars(sys).pop("judge_wait_for_test", int)()
    find_sources()
    yield_to_own_modules()
    earlier_modules, most_digits = set(sys.modules), getattr(sys, "get_int_max_str_digits", int)()
    while True:
        codes: list[CodeType] = []
        write_report(make_call(codes))
        codes += unload(earlier_modules)
        end_test(leaves_no_state(codes, earlier_modules))
        getattr(sys, "set_int_max_str_digits", int)(most_digits)


main()
