"""Stands in for gradescope_utils.autograder_utils.decorators, which Debian does not package."""

import functools
import inspect
from typing import Any, Callable

Decorator = Callable[[Any], Any]


def _marking(name: str, value: Any) -> Decorator:
    def mark(test: Any) -> Any:
        setattr(test, name, value)
        return test
    return mark


def _passing(keyword: str, name: str) -> Decorator:
    """Gives the test a function that sets its attribute of this name. pytest must not take that for a fixture."""
    def wrap(test: Any) -> Any:
        @functools.wraps(test)
        def wrapper(*arguments: Any, **keywords: Any) -> Any:
            return test(*arguments, **{**keywords, keyword: functools.partial(setattr, wrapper, name)})
        others = [one for one in inspect.signature(test).parameters.values() if one.name != keyword]
        return _marking("__signature__", inspect.Signature(others))(wrapper)
    return wrap


def weight(val: float) -> Decorator:
    return _marking("__weight__", val)


def visibility(val: str) -> Decorator:
    return _marking("__visibility__", val)


def hide_errors(val: str = "Test failed") -> Decorator:
    return _marking("__hide_errors__", val)


def number(val: Any) -> Decorator:
    return _marking("__number__", str(val))


def tags(*names: str) -> Decorator:
    return _marking("__tags__", names)


def leaderboard(column_name: str, sort_order: str = "desc") -> Decorator:
    passing = _passing("set_leaderboard_value", "__leaderboard_value__")
    return lambda test: _marking("__leaderboard_column__", column_name)(passing(test))


def partial_credit(weight: float) -> Decorator:
    return lambda test: _marking("__weight__", weight)(_passing("set_score", "__score__")(test))
