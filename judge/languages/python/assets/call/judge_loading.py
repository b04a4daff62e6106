"""Imports a submission's files for a call. Python's own import finds them, but their leftover code stops nothing."""

from __future__ import annotations

import ast
import builtins
import io
import os
import sys
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from types import CodeType, ModuleType

TYPE_CHECKING = False  # Importing `typing` would slow every start.
if TYPE_CHECKING:
    from typing import Any

PROGRAM = os.path.dirname(os.path.abspath(__file__))
SOURCES: list[str] = []
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
loaded: dict[str, ModuleType] = {}
load_errors: list[str] = []
compiled: dict[str, list[tuple[ast.stmt, CodeType | Exception]]] = {}


class LeftoverInput(BaseException):
    """Ends a statement that reads input while its file is imported."""


class Input(io.FileIO):
    """Standard input stays one object, since a file may keep `sys.stdin.readline` for later."""

    is_open_to_reading = False

    def readinto(self, buffer: Any) -> Any:
        if not Input.is_open_to_reading:
            raise LeftoverInput
        return super().readinto(buffer)

    def readall(self) -> bytes:
        if not Input.is_open_to_reading:
            raise LeftoverInput
        return super().readall()


def let_leftover_input_pass(tree: ast.Module) -> None:
    """A loop that asks again after a bare `except:` would never end."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Try) and any(
                one.type is None or getattr(one.type, "id", "") == "BaseException" for one in node.handlers):
            passing = ast.ExceptHandler(ast.Name("__judge_input__", ast.Load()), None, [ast.Raise()])
            node.handlers.insert(0, ast.fix_missing_locations(ast.copy_location(passing, node.handlers[0])))


def statements_of(path: str) -> list[tuple[ast.stmt, CodeType | Exception]]:
    """Each with its code, or with the reason why it cannot be compiled."""
    if path not in compiled:
        with open(path, "rb") as file:
            source = file.read()
        tree = ast.parse(source, path)
        if b"except" in source:
            let_leftover_input_pass(tree)
        futures = [node for node in tree.body if isinstance(node, ast.ImportFrom) and node.module == "__future__"]
        compiled[path] = []
        for statement in tree.body:
            try:
                code = compile(ast.Module([*futures, statement], []), path, "exec", dont_inherit=True)
                compiled[path].append((statement, code))
            except Exception as error:
                compiled[path].append((statement, error))
    return compiled[path]


class StatementLoader(SourceFileLoader):
    """Runs a file one statement at a time, and only once under whatever names it is imported."""

    def create_module(self, spec: ModuleSpec) -> ModuleType | None:
        return loaded.get(self.path)

    def exec_module(self, module: ModuleType) -> None:
        if self.path in loaded:
            return
        statements = statements_of(self.path)
        loaded[self.path] = module
        for statement, code in statements:
            try:
                if isinstance(code, Exception):
                    raise code
                exec(code, vars(module))
            except (Exception, SystemExit, LeftoverInput) as error:
                if isinstance(statement, DEFINITIONS):
                    name = os.path.basename(self.path)
                    load_errors.append(f"line {statement.lineno} of {name} failed with {error!r}")


class OwnFinder:
    def find_spec(self, name: str, path: list[str] | None, target: object = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path)
        if spec is not None and spec.origin is not None and os.path.abspath(spec.origin) in SOURCES:
            spec.loader = StatementLoader(name, os.path.abspath(spec.origin))
        return spec


def run_spec(spec: Any) -> ModuleType:
    module = module_from_spec(spec)
    sys.modules.setdefault(spec.name, module)
    spec.loader.exec_module(module)
    return module


def folders_of(package: ModuleType) -> list[str]:
    return [os.path.abspath(folder) for folder in getattr(package, "__path__", ())]


def package_of(folder: str, levels: int) -> str:
    """The prefix of the folder's modules. At least so many folders, from this one up, are packages."""
    start = folder + "/__init__.py"
    if not folder.startswith(PROGRAM) or (levels <= 0 and not os.path.exists(start)):
        return ""
    name = package_of(os.path.dirname(folder), levels - 1) + os.path.basename(folder).replace(".", "_")
    while name in sys.modules and folder not in folders_of(sys.modules[name]):
        name += "_"
    if name not in sys.modules and os.path.exists(start):
        run_spec(spec_from_file_location(name, start, loader=StatementLoader(name, start)))
    vars(sys.modules.setdefault(name, ModuleType(name))).setdefault("__path__", [folder])
    return name + "."


def import_file(path: str) -> ModuleType:
    """The file's own name may be no identifier, or that of a module which is loaded already."""
    if path not in loaded:
        with open(path, "rb") as source:
            starts = [line.split()[1] for line in source if line.split()[:1] == [b"from"] and len(line.split()) > 1]
        levels = max((len(start) - len(start.lstrip(b".")) for start in starts), default=0)
        name = package_of(os.path.dirname(path), levels) + os.path.splitext(os.path.basename(path))[0]
        try:
            if path not in loaded:
                run_spec(spec_from_file_location(name, path, loader=StatementLoader(name, path)))
        except SyntaxError as error:
            load_errors.append(f"line {error.lineno} of {os.path.basename(path)} failed with {error.msg!r}")
    return loaded.get(path) or ModuleType("broken")


def find_sources() -> None:
    with open(PROGRAM + "/judge-sources", encoding="utf-8") as listing:
        SOURCES.extend(os.path.join(PROGRAM, line) for line in listing.read().splitlines())
    setattr(builtins, "__judge_input__", LeftoverInput)
    sys.meta_path.insert(sys.meta_path.index(PathFinder), OwnFinder())  # type: ignore[arg-type]


def unload(earlier_modules: set[str]) -> list[CodeType]:
    """Has the next call import the submission's files anew. Returns their code."""
    for name in sys.modules.keys() - earlier_modules:
        module = sys.modules[name]
        if module in loaded.values() or any(folder.startswith(PROGRAM) for folder in folders_of(module)):
            del sys.modules[name]
    loaded.clear()
    load_errors.clear()
    return [code for statements in compiled.values() for _, code in statements if isinstance(code, CodeType)]


class Quietly:
    """While files are imported, they get none of the test's input, and what they print is dropped."""

    def __enter__(self) -> None:
        Input.is_open_to_reading = False
        sys.stdin = io.TextIOWrapper(io.BufferedReader(Input(0, closefd=False)), "utf-8", sys.stdin.errors, "\n")
        self.streams = [os.dup(number) for number in (0, 1)]
        nothing = os.open(os.devnull, os.O_RDWR)
        for number in 0, 1:
            os.dup2(nothing, number)
        os.close(nothing)

    def __exit__(self, *error: object) -> None:
        for stream in sys.stdout, sys.__stdout__:
            if stream and not stream.closed:
                stream.flush()
        for number, kept in enumerate(self.streams):
            os.dup2(kept, number)
            os.close(kept)
        Input.is_open_to_reading = True
        # A leftover `exit()` closes standard input.
        if sys.stdin.closed:
            sys.stdin = open(0, encoding="utf-8", closefd=False)
