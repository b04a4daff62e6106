"""Compares a stored file with today's. Fields and columns may be added, but none may go."""

import csv
import json
import re

# The machine decides these, so only their types must stay.
MEASURED = re.compile(r"\.(cpu_ms|wall_ms|memory_kib|isolation)$")
# Words for people may improve and digests may be computed anew, but neither may become empty.
REWORDED = re.compile(r"\.(message|reason|compiler_output|stderr|digest|class_digest|output_digest|flags"
                      r"|(findings|notes)\[\d+\]\.text)$")
# These lists may gain items. All others keep their length and order.
GROWING = re.compile(r"\.(findings|notes)$")


def json_type(value):
    return "number" if type(value) in (int, float) else type(value).__name__


def losses(old, new, path="", exact=False):
    """Where `new` lacks something that `old` has. With `exact`, even times and words must be the same."""
    if json_type(old) != json_type(new):
        return [f"{path}: {old!r} became {new!r}"]
    if isinstance(old, dict):
        # A busy machine can make any run come close to its limit.
        keys = [key for key in old if exact or key != "close"]
        return [loss for key in keys for loss in (
            losses(old[key], new[key], f"{path}.{key}", exact) if key in new else [f"{path}.{key} is gone"])]
    if isinstance(old, list):
        if GROWING.search(path) and not exact:
            return [f"{path}: nothing is like {item!r} in {new!r}" for item in old
                    if all(losses(item, other, f"{path}[0]") for other in new)]
        if len(old) != len(new):
            return [f"{path}: {len(old)} items became {len(new)}"]
        return [loss for i, pair in enumerate(zip(old, new)) for loss in losses(*pair, f"{path}[{i}]", exact)]
    if not exact and (MEASURED.search(path) or REWORDED.search(path) and (new or not old)):
        return []
    return [] if old == new else [f"{path}: {old!r} became {new!r}"]


def assert_same_table(old, new, exact=False):
    old, new = (list(csv.DictReader(text.lstrip("\ufeff").splitlines())) for text in (old, new))
    assert old and not losses(old, new, exact=exact)
    assert [column for column in new[0] if column in old[0]] == list(old[0])


def stored(folder):
    return json.loads((folder / "results.json").read_text())
