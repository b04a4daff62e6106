"""Usage: MAIN [ARGUMENT...] or -m MODULE [ARGUMENT...]. Runs it, and reports on standard error as things happen.

Each report is `judge: TOPIC PATH:LINE` and then its fields, each after a tab; finding_wording.hpp words them. The
topics are `values`, where an exception arises; `none`, where a function gives None to a caller that uses it;
`discarded`, where a result is thrown away; and `returned`, where a call's value was made. That last needs
JUDGE_WANTED, which holds the right value or is empty.
"""

import os
import sys


def is_submitted(path: str) -> bool:
    """A script that asks where it lies runs from the working folder, which is its home."""
    return "/program/" in path or path.startswith(os.environ.get("HOME", "/home") + "/")


# No file of the submission's may stand in for a module that this one needs.
WHOLE_PATH = sys.path[:]
sys.path[:] = [folder for folder in sys.path if folder and not is_submitted(folder + "/")]

import ast  # noqa: E402
import dis  # noqa: E402
import marshal  # noqa: E402
import reprlib  # noqa: E402
import runpy  # noqa: E402
import time  # noqa: E402
from functools import lru_cache  # noqa: E402
from types import CodeType, FrameType  # noqa: E402
from typing import Any, Optional  # noqa: E402

COPYING_FUNCTIONS = {"sorted", "reversed"}
COPYING_METHODS = {"upper", "lower", "strip", "lstrip", "rstrip", "replace", "split"}
CHANGING_METHODS = {"sort", "reverse", "append", "extend", "insert", "remove"}
SHOWN_TYPES = (type(None), bool, int, float, str, bytes, list, tuple, dict, set, range)
GENERATOR_FLAGS = 0x20 | 0x80 | 0x200
last_reports: dict[str, str] = {}
last_error: list[object] = [None]


def report(topic: str, frame: FrameType, line: int, *fields: object) -> None:
    message = f"\njudge: {topic} {frame.f_code.co_filename}:{line}" + "".join(f"\t{field}" for field in fields) + "\n"
    if last_reports.get(topic) != message:
        last_reports[topic] = message
        os.write(2, message.encode(errors="replace"))


@lru_cache(maxsize=None)
def nodes_of(path: str) -> list[ast.AST]:
    with open(path, "rb") as source:
        return list(ast.walk(ast.parse(source.read())))


@lru_cache(maxsize=None)
def whole_calls(path: str) -> dict[int, tuple[ast.stmt, ast.expr]]:
    """By line, the statements that drop, store or return the result of one call, and what they call."""
    found: dict[int, tuple[ast.stmt, ast.expr]] = {}
    for node in nodes_of(path):
        if isinstance(node, (ast.Expr, ast.Assign, ast.Return)) and isinstance(node.value, ast.Call):
            function = node.value.func
            if isinstance(node, ast.Expr):
                names = COPYING_FUNCTIONS if isinstance(function, ast.Name) else COPYING_METHODS
            else:
                names = CHANGING_METHODS
            if getattr(function, "id", getattr(function, "attr", "")) in names:
                found[node.lineno] = node, function
    return found


def look_up(frame: FrameType, name: str) -> object:
    """Gives the frame itself for a name that has no value."""
    code = frame.f_code
    is_local = name in code.co_varnames + code.co_cellvars + code.co_freevars
    return frame.f_locals.get(name, frame if is_local else frame.f_globals.get(name, frame))


def on_line(frame: FrameType) -> None:
    statement, function = whole_calls(frame.f_code.co_filename)[frame.f_lineno]
    if isinstance(function, ast.Name):
        if isinstance(statement, ast.Expr) and look_up(frame, function.id) is frame:
            report("discarded", frame, frame.f_lineno, "sequence-dropped", function.id)
    elif isinstance(function, ast.Attribute) and isinstance(function.value, ast.Name):
        owner = type(look_up(frame, function.value.id))
        if isinstance(statement, ast.Expr) and owner is str:
            report("discarded", frame, frame.f_lineno, "string-dropped", function.attr)
        elif not isinstance(statement, ast.Expr) and owner is list:
            kind = "none-returned" if isinstance(statement, ast.Return) else "none-stored"
            report("none", frame, frame.f_lineno, kind, function.attr)


@lru_cache(maxsize=None)
def operation_from(code: CodeType, offset: int) -> str:
    return next((step.opname for step in dis.get_instructions(code) if step.offset >= offset), "")


@lru_cache(maxsize=None)
def end_without_return(code: CodeType, line: int) -> Optional[int]:
    """The last line of the function, unless it left by a return on that line."""
    nodes = nodes_of(code.co_filename)
    if any(isinstance(node, ast.Return) and node.lineno <= line <= (node.end_lineno or 0) for node in nodes):
        return None
    return next((node.end_lineno for node in nodes if isinstance(node, ast.FunctionDef) and node.name == code.co_name
                 and node.lineno <= line <= (node.end_lineno or 0)), None)


def on_none(frame: FrameType) -> None:
    code, caller = frame.f_code, frame.f_back
    if caller is None or code.co_name.startswith("__") or code.co_flags & GENERATOR_FLAGS:
        return
    is_used = operation_from(caller.f_code, caller.f_lasti + 1) != "POP_TOP"
    if is_used and operation_from(code, frame.f_lasti).startswith("RETURN"):
        end = end_without_return(code, frame.f_lineno)
        if end:
            report("none", frame, end, "no-return", code.co_name)


def on_exception(frame: FrameType, error: object) -> None:
    if error is last_error[0]:
        return
    last_error[0] = error
    names = [node for node in nodes_of(frame.f_code.co_filename)
             if isinstance(node, ast.Name) and node.lineno == frame.f_lineno and isinstance(node.ctx, ast.Load)]
    values = {node.id: look_up(frame, node.id) for node in sorted(names, key=lambda node: node.col_offset)}
    report("values", frame, frame.f_lineno,
           ", ".join(f"{name} = {shown(value)}" for name, value in values.items() if type(value) in SHOWN_TYPES))


def shown(value: Any) -> str:
    text = reprlib.repr(value).replace("\n", " ")
    return f"{text} ({len(value)} long)" if "..." in text and hasattr(value, "__len__") else text


def first_wrong_item(value: Any) -> Optional[int]:
    """Of a list, tuple or string that has a wrong item or one too many."""
    wanted = wanted_value()
    if type(value) not in (list, tuple, str) or type(value) is not type(wanted):
        return None
    return next((at for at, item in enumerate(value)
                 if at >= len(wanted) or type(item) not in SHOWN_TYPES or item != wanted[at]), None)


@lru_cache(maxsize=None)
def wanted_value() -> Any:
    try:
        return ast.literal_eval(os.environ["JUDGE_WANTED"])
    except (SyntaxError, ValueError):
        return None


class CalledFunction:
    """Follows the function that a test calls, to see at which line each variable that it may return last changed."""

    def __init__(self, frame: FrameType) -> None:
        self.line = 0
        self.end = time.process_time() + 0.3
        self.returns = {node.lineno: node.value.id for node in nodes_of(frame.f_code.co_filename)
                        if isinstance(node, ast.Return) and isinstance(node.value, ast.Name)}
        self.changes: dict[str, tuple[bytes, int]] = {}
        self.value: object = None
        self.result: Optional[tuple[FrameType, int, tuple[object, ...]]] = None

    def step(self, frame: FrameType) -> None:
        if time.process_time() > self.end:
            self.returns.clear()
        for name in set(frame.f_locals).intersection(self.returns.values()):
            value = frame.f_locals[name]
            wrong = first_wrong_item(value)
            try:
                state = marshal.dumps(value if wrong is None else value[:wrong + 1], 2)
            except ValueError:  # It holds objects, which can change unseen.
                self.changes[name] = b"", 0
                continue
            if self.changes.get(name, (None,))[0] != state:
                self.changes[name] = state, self.line
        self.line = frame.f_lineno

    def leave(self, frame: FrameType, value: Any) -> None:
        name = self.returns.get(frame.f_lineno, "")
        line = self.changes.get(name, (b"", 0))[1]
        wrong = first_wrong_item(value)
        fields: tuple[object, ...] = ("wrong-return",)
        if line and wrong is None:
            fields = ("last-change", name, frame.f_lineno)
        elif line:
            fields = ("wrong-item", name, frame.f_lineno, wrong, shown(value[wrong]))
        self.value, self.result = value, (frame, line or frame.f_lineno, fields)


called: dict[FrameType, CalledFunction] = {}


def on_end_of_call(frame: FrameType, event: str, value: object) -> Any:
    """The test's own expression may do more than call one function."""
    if event == "return":
        last = next(reversed(called.values()), None)
        if last and last.result and value is last.value and value is not None:
            returning, line, fields = last.result
            report("returned", returning, line, *fields)
        called.clear()
    return on_end_of_call


def is_called_by_test(frame: FrameType) -> bool:
    return ("JUDGE_WANTED" in os.environ and not frame.f_code.co_flags & GENERATOR_FLAGS
            and frame.f_back is not None and frame.f_back.f_trace is on_end_of_call)


def trace(frame: FrameType, event: str, argument: Any) -> Any:
    path = frame.f_code.co_filename
    try:
        if frame in called and event == "line":
            called[frame].step(frame)
        elif frame in called and event == "return":
            called[frame].leave(frame, argument)
        if event == "call":
            if path == "<call>" and frame.f_code.co_name == "<module>":
                return on_end_of_call
            if not is_submitted(path) or os.path.basename(path).startswith("judge_"):
                return None
            if is_called_by_test(frame):
                called[frame] = CalledFunction(frame)
            frame.f_trace_lines = frame in called or bool(whole_calls(path))
        elif event == "line" and frame.f_lineno in whole_calls(path):
            on_line(frame)
        elif event == "return" and argument is None:
            on_none(frame)
        elif event == "exception":
            on_exception(frame, argument[1])
    except (OSError, SyntaxError, ValueError):
        return None  # The program must not see a failure of the probe.
    return trace


sys.path[:] = WHOLE_PATH
del sys.argv[0]
if sys.argv[0] == "-m":
    del sys.argv[0]
    sys.settrace(trace)
    runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
else:
    sys.path[0] = os.path.dirname(sys.argv[0])
    sys.settrace(trace)
    runpy.run_path(sys.argv[0], run_name="__main__")
