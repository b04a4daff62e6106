"""Makes one call of a Python program. kinds/call_drivers.hpp describes the request and the report."""

from __future__ import annotations

import sys

# No file of the submission's may stand in for a module that this one needs.
WHOLE_PATH = sys.path[:]
sys.path[:] = [folder for folder in sys.path if "/program/" not in folder + "/"]

import ast  # noqa: E402
import builtins  # noqa: E402
import io  # noqa: E402
import os  # noqa: E402
import types  # noqa: E402

PROGRAM = os.path.dirname(__file__)
REPORT = os.path.abspath("judge-report")
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
load_errors: list[str] = []


def finish(report: str, exit_code: int = 0) -> None:
    with open(REPORT, "w", encoding="utf-8", errors="replace") as file:
        file.write(report)
    for stream in (sys.stdout, sys.stderr):
        if not stream.closed:
            stream.flush()
    os._exit(exit_code)


def refuse(why: str) -> None:
    print(why, file=sys.stderr)
    finish("unusable\n" + why, 1)


def names_defined(tree: ast.Module) -> set[str]:
    return {node.name if isinstance(node, DEFINITIONS) else node.id for node in ast.walk(tree)
            if isinstance(node, DEFINITIONS) or (isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store))}


def load(path: str, name: str, tree: ast.Module) -> types.ModuleType:
    """Runs a file one statement at a time, so that leftover code which reads input or fails stops nothing."""
    module = types.ModuleType(name)
    module.__file__ = path
    sys.modules.setdefault(name, module)
    futures = [node for node in tree.body if isinstance(node, ast.ImportFrom) and node.module == "__future__"]
    for statement in tree.body:
        try:
            exec(compile(ast.Module([*futures, statement], []), path, "exec", dont_inherit=True), vars(module))
        except (Exception, SystemExit) as error:
            if isinstance(statement, (*DEFINITIONS, ast.Import, ast.ImportFrom)):
                load_errors.append(f"; line {statement.lineno} of {name}.py failed with {error!r}")
    return module


def scope_for(names: set[str]) -> dict[str, object]:
    """The globals of the files that define any of the names. They are loaded without input, and in silence."""
    scope: dict[str, object] = {}
    streams = sys.stdin, sys.stdout
    sys.stdin, sys.stdout = open(os.devnull), io.TextIOWrapper(io.BytesIO())
    with open(PROGRAM + "/judge-sources", encoding="utf-8") as listing:
        paths = [os.path.join(PROGRAM, line) for line in listing.read().splitlines()]
    for path in paths:
        name = os.path.splitext(os.path.basename(path))[0]
        with open(path, "rb") as source:
            tree = ast.parse(source.read(), path)
        if len(paths) == 1 or name in names or names & names_defined(tree) - set(scope):
            known = sys.modules.get(name)
            is_loaded = known and os.path.abspath(getattr(known, "__file__", "")) == os.path.abspath(path)
            module = known if is_loaded else load(path, name, tree)
            scope = {**({} if hasattr(builtins, name) else {name: module}), **vars(module), **scope}
    sys.stdin, sys.stdout = streams
    return scope


def refuse_misfit(error: Exception) -> None:
    """Ends the run if the error arose in the call's own text, and not in the code that it calls."""
    trace = error.__traceback__
    while trace and trace.tb_next:
        trace = trace.tb_next
    if not trace or trace.tb_frame.f_code.co_filename != "<call>":
        return
    if isinstance(error, (NameError, AttributeError, ImportError)):
        refuse(f"needs something that the code does not define: {error}{''.join(load_errors[:1])}")
    if isinstance(error, TypeError):
        refuse(f"does not fit the code; check the parameters and what is returned: {error}")


def main() -> None:
    with open("judge-request", encoding="utf-8") as request:
        _, call, setup = request.read().split("\n", 2)
    trees = ast.parse(setup, "<call>"), ast.parse(call, "<call>", "eval")
    nodes = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Name)]
    sys.path[:] = WHOLE_PATH
    scope = scope_for({node.id for node in nodes} - names_defined(trees[0]))
    # Python's own `max` must not answer for one that the student left out.
    if not setup and nodes and all(hasattr(builtins, node.id) and node.id not in scope for node in nodes):
        refuse(f"needs something that the code does not define: {nodes[0].id}")
    try:
        exec(compile(trees[0], "<call>", "exec"), scope)
    except Exception as error:
        refuse_misfit(error)
        raise
    try:
        value = eval(compile(trees[1], "<call>", "eval"), scope)
    except (MemoryError, RecursionError):
        raise
    except Exception as error:
        refuse_misfit(error)
        trace = error.__traceback__ and error.__traceback__.tb_next
        sys.__excepthook__(type(error), error.with_traceback(trace and trace.tb_next), trace and trace.tb_next)
        finish("raised\n" + "\t".join(base.__name__ for base in type(error).__mro__) + f"\n{error}")
    finish("returned\n" + repr(value))


main()
