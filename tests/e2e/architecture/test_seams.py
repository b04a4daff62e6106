"""No module but `languages` names a language, and none but `lms` an LMS. Comments may give examples."""

import re

import pytest

from harness import ROOT, need_module

SOURCE = ROOT / "judge"
LITERAL_OR_COMMENT = re.compile(r'''R"(\w*)\(.*?\)\1"|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])\''''
                                r"|(//[^\n]*|/\*.*?\*/)", re.S)
# These are ordinary words too, so they count only as a whole string, a namespace or a capitalised name.
AMBIGUOUS = {"c", "go", "node", "native"}
TOOLS_AND_FRAMEWORKS = {"clang", "jvm", "jdk", "cargo", "pytest", "doctest", "catch2", "gtest", "googletest"}
# These only look like names: a library, the report's own scripts, an example in advice, and a Python package.
LOOK_ALIKES = re.compile(r'yaml-cpp|\.js"|linkedlist\.py|gradescope_\w+')


def language_names():
    rows = {}
    for table in SOURCE.glob("languages/*/assets/*.yaml"):
        rows |= need_module("yaml").safe_load(table.read_text())
    names = {folder.name for folder in SOURCE.glob("languages/*/")} | TOOLS_AND_FRAMEWORKS
    for key, row in rows.items():
        names |= {key, row["name"].lower(), row["tool"], *row["extensions"]}
    return names


def lms_names():
    return {file.stem for file in SOURCE.glob("lms/*.cpp")}


def pattern_for(name):
    word = re.escape(name)
    if name.startswith("."):
        return f'{word}"'
    if name in AMBIGUOUS:
        return rf'"{word}"|\b{word}::' + (r"|\bGo\b" if name == "go" else "")
    # A name may be part of an identifier, as in `is_java` and `JavaArchives`, but `trust` does not name Rust.
    return rf"(?<![a-zA-Z])(?i:{word})(?![a-z])|{re.escape(name.capitalize())}(?![a-z])"


def mentions(code, names):
    """The lines of the code, without its comments, that have one of the names."""
    bare = LITERAL_OR_COMMENT.sub(lambda found: "" if found[2] else found[0], code)
    named = re.compile("|".join(map(pattern_for, sorted(names))))
    return [line.strip() for line in bare.splitlines() if named.search(LOOK_ALIKES.sub("", line))]


def mentions_outside(folder, names):
    files = [file for file in SOURCE.rglob("*") if file.suffix in (".cpp", ".hpp", ".js", ".json", ".mustache")]
    assert len(files) > 300
    return [f"{file.relative_to(SOURCE)}: {line}" for file in files if not file.is_relative_to(SOURCE / folder)
            for line in mentions(file.read_text(), names)]


def test_only_its_folder_names_a_language():
    assert {"java", "c++", ".py", "rustc"} <= language_names()
    assert mentions_outside("languages", language_names()) == []


def test_only_its_file_names_an_lms():
    assert {"canvas", "moodle"} <= lms_names()
    assert mentions_outside("lms", lms_names()) == []


@pytest.mark.parametrize("code", ['if (id == "go") {', "bool is_java = true;", "JavaArchives archives;",
                                  'print("C++ only");', 'name.ends_with(".py")', "go::builds();",
                                  '#include "languages/rust/parts.hpp"', 'url("http://x", "python")'])
def test_a_name_is_found_in_any_place_of_the_code(code):
    assert mentions(code, language_names()) == [code]


@pytest.mark.parametrize("code", ["f();  // As Java does.", "/* Python */ f();", "trusts_tests", "ScoreNode node;"])
def test_comments_and_ordinary_words_are_no_names(code):
    assert mentions(code, language_names()) == []
