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


def _passing(keyword: str, callback: Callable[[Any], None]) -> Decorator:
    """Gives the test a keyword argument, which pytest must not take for a fixture."""
    def wrap(test: Any) -> Any:
        @functools.wraps(test)
        def wrapper(*arguments: Any, **keywords: Any) -> Any:
            return test(*arguments, **keywords, **{keyword: callback})
        others = [one for one in inspect.signature(test).parameters.values() if one.name != keyword]
        return _marking("__signature__", inspect.Signature(others))(wrapper)
    return wrap


def weight(points: float) -> Decorator:
    return _marking("__weight__", points)


def visibility(when: str) -> Decorator:
    return _marking("__visibility__", when)


def hide_errors(message: str = "") -> Decorator:
    return visibility("hidden")


def number(label: Any) -> Decorator:
    return _marking("__number__", str(label))


def tags(*names: str) -> Decorator:
    return _marking("__tags__", names)


def leaderboard(column_name: str, sort_order: str = "desc") -> Decorator:
    return _passing("set_leaderboard_value", lambda value: None)


def partial_credit(points: float) -> Decorator:
    shares = [1.0]
    scored = _passing("set_score", lambda score: shares.append(score / points if points else 1.0))
    return lambda test: _marking("judge_shares", shares)(weight(points)(scored(test)))
