"""The tables of wordings, read as text: the compiler sees neither a dead row nor a `{name}` without a value."""

import re

from harness import ROOT

STRING = r'"(?:[^"\\\n]|\\.)*"'
STRINGS = rf"(?:{STRING}\s*)+"
# The sources without comments. A string may hold `//`, and a character may be a quote, so both are matched and kept.
SOURCES = {path: re.sub(rf"({STRING}|'\\?.')|//.*", r"\1", path.read_text(encoding="utf-8"))
           for path in sorted((ROOT / "judge").rglob("*.[ch]pp")) if "assets" not in path.relative_to(ROOT).parts}
TABLES = {path: text for path, text in SOURCES.items() if re.fullmatch(r"(\w+_)?wording", path.stem)}

# Each constant of a table: its file, its namespace, its name and its definition.
ROWS = [(table, namespace, name, definition) for table, text in TABLES.items()
        for namespace, body in re.findall(r"(?ms)^namespace [\w:]*?(\w+) \{$(.*?)^\}\s*$", text)
        for name, definition in re.findall(rf'(?m)^constexpr \S+ (\w+)((?:{STRING}|[^";])*);', body)]
# Each row that has its wording in place, after a pattern for a tool's message: the pattern, the kind and the sentence.
REWORDINGS = [row for text in TABLES.values()
              for row in re.findall(rf"({STRINGS}),\s*\{{\s*({STRING}),\s*({STRINGS})\}}", text)]


def users(table, namespace, name):
    """The files that use a row. Each language has a namespace `advice`, which only its own folder can mean."""
    folder = table.parent if namespace == "advice" else ROOT
    found = [path for path, text in SOURCES.items()
             if name in text and folder in path.parents and re.search(rf"\b{namespace}::{name}\b", text)]
    own_uses = re.findall(rf"(?<![:\w])(?<!Wording )(?<!string_view ){name}\b(?!\[)", re.sub(STRING, "", TABLES[table]))
    return found + [table] * bool(own_uses)


def placeholders(text):
    return set(re.findall(r"\{(\w+)\}", text.replace("{{", "")))


def test_every_row_is_used():
    assert len(ROWS) == sum(text.count("\nconstexpr ") for text in TABLES.values()) > 0
    assert [f"{table}: {name}" for table, namespace, name, _ in ROWS if not users(table, namespace, name)] == []


def test_a_kind_is_lower_case_words_joined_by_hyphens():
    named = [kind for text in SOURCES.values() for kind in re.findall(rf"Wording \w+[\s=]*\{{\s*({STRING})", text)]
    assert named and REWORDINGS
    kinds = named + [kind for _, kind, _ in REWORDINGS]
    assert [kind for kind in kinds if not re.fullmatch('"[a-z][a-z0-9]*(-[a-z0-9]+)*"', kind)] == []


def test_a_pattern_has_a_gap_for_each_placeholder_of_its_wording():
    pairs = [(pattern, sentence) for pattern, _, sentence in REWORDINGS]
    for table, _, _, definition in ROWS:
        for pattern, is_common, name in re.findall(rf"\{{({STRINGS}),\s*(finding::)?(\w+)[,}}]", definition):
            [wording] = [row[3] for row in ROWS if row[2] == name and (
                row[1] == "finding" if is_common else row[0].parent == table.parent)]
            pairs.append((pattern, wording))
    assert [pair for pair in pairs if not placeholders(pair[1]) <= placeholders(pair[0])] == []


def test_a_file_that_makes_a_message_names_a_value_for_each_placeholder():
    """The values are often gathered some lines above the row's use, so the whole file is searched for their names."""
    missing = []
    for table, namespace, name, definition in ROWS:
        if definition.startswith("[]"):
            continue
        making = re.compile(rf"(?<!\.is\()\b{namespace}::{name}\b(?!\.kind)")
        missing += [f"{path}: {name} needs {value}"
                    for path in users(table, namespace, name) if path not in TABLES and making.search(SOURCES[path])
                    for value in placeholders(definition) - {"message"} if f'"{value}"' not in SOURCES[path]]
    assert missing == []
