"""Writes a value whole, in the grammar of compare/value.hpp."""

from __future__ import annotations

import sys

TYPE_CHECKING = False  # Importing `typing` would slow every start.
if TYPE_CHECKING:
    from typing import Any, Iterable

PLAIN = {type(None), bool, int, float, str}


def opaque(text: str) -> str:
    return "`" + text.replace("\\", "\\\\").replace("`", "\\`").replace("\n", "\\n") + "`"


def is_instance(value: object, library: str, name: str) -> bool:
    """A library that the program has not imported cannot have made the value."""
    return isinstance(value, getattr(sys.modules.get(library), name, ()))


class Writer:
    def __init__(self) -> None:
        self.unfinished: set[int] = set()

    def items(self, values: Iterable[Any]) -> str:
        return ", ".join(map(repr if set(map(type, values)) <= PLAIN else self.write, values))

    def record(self, name: str, fields: dict[str, Any]) -> str:
        return f"{name}({', '.join(f'{key}={self.write(item)}' for key, item in fields.items())})"

    def write(self, value: Any) -> str:
        if type(value) in PLAIN:
            return repr(value)
        if id(value) in self.unfinished:
            return "..."
        self.unfinished.add(id(value))
        kind: Any = type(value)
        if kind.__repr__ is object.__repr__ and kind.__str__ is object.__str__:
            # Such an object prints only its address. It is written once, since a graph has countless paths.
            names = [*getattr(value, "__dict__", ()), *getattr(value, "__slots__", ())]
            return self.record(kind.__name__, {name: getattr(value, name, None) for name in names})
        text = self.of_library(value) or self.of_container(value) or self.of_other(value)
        self.unfinished.remove(id(value))
        return text

    def of_library(self, value: Any) -> str:
        if is_instance(value, "numpy", "ndarray") or is_instance(value, "pandas", "Index"):
            return f"array({self.write(value.tolist())})"
        if is_instance(value, "numpy", "number") or is_instance(value, "numpy", "bool_"):
            return str(value) if value.dtype.kind in "biuf" else ""
        if is_instance(value, "pandas", "Series"):
            return f"Series(index={self.write(value.index.tolist())}, values=array({self.write(value.tolist())}))"
        if is_instance(value, "pandas", "DataFrame"):
            columns = (f"{self.write(name)}: array({self.write(column.tolist())})" for name, column in value.items())
            return (f"DataFrame(columns={self.write(value.columns.tolist())}, "
                    f"index={self.write(value.index.tolist())}, values={{{', '.join(columns)}}})")
        return ""

    def of_container(self, value: Any) -> str:
        if isinstance(value, dict):
            return "{" + ", ".join(f"{self.write(key)}: {self.write(item)}" for key, item in value.items()) + "}"
        if isinstance(value, (set, frozenset)):
            return "{" + self.items(value) + "}" if value else "set()"
        if isinstance(value, tuple):
            return "(" + self.items(value) + (",)" if len(value) == 1 else ")")
        return "[" + self.items(value) + "]" if isinstance(value, list) else ""

    def of_other(self, value: Any) -> str:
        if is_instance(value, "numpy", "str_"):
            return repr(str(value))
        kind: Any = type(value)
        return opaque(str(value) if kind.__repr__ is object.__repr__ else repr(value))


def whole_value(value: object) -> str:
    """Empty if the value is too deep, or resists being read."""
    try:
        # An object's own print may hold an array or a table.
        if hasattr(sys.modules.get("numpy"), "set_printoptions"):
            sys.modules["numpy"].set_printoptions(threshold=sys.maxsize)
        if hasattr(sys.modules.get("pandas"), "set_option"):
            sys.modules["pandas"].set_option("display.max_rows", None, "display.max_columns", None)
        return Writer().write(value)
    except Exception:
        return ""
