"""The shapes that hand-ins take. A shape changes the layout of the work, or puts other files beside it."""

from dataclasses import dataclass, field, replace
from posixpath import normpath
from typing import Callable

from oracle_languages import LANGUAGES, Language, Layout


@dataclass
class HandIn:
    language: Language
    work: str  # "right", "wrong" or "broken"
    shapes: list
    layout: Layout = Layout()
    files: dict = field(default_factory=dict)

    @property
    def is_right(self):
        return self.work == "right"

    def beside_library(self, stem, text):
        return {self.language.library_folder(self.layout) + self.language.file(stem): text}

    def other_version(self):
        """Of the library: wrong if the work is right, and else right."""
        return self.language.parts(self.layout, not self.is_right)[self.language.library_path(self.layout)]


@dataclass(frozen=True)
class Shape:
    name: str
    layout: dict = field(default_factory=dict)
    files: Callable = lambda hand_in: {}
    languages: tuple = tuple(LANGUAGES)
    kinds: tuple = ()  # Empty for all.
    is_ambiguous: bool = False  # Only the student knows which file is the work, so the judge may hold the score.


def unused(stem):
    return lambda it: it.beside_library(stem, it.language.unit(it.layout, stem, "unused_" + stem))


def namesake(it):
    return unused(it.language.namesake)(it)


def old_folder(it):
    files = it.language.parts(it.layout, not it.is_right)
    files[it.language.start(it.layout)] = it.language.main(it.layout, it.layout.main)
    return {"old/" + name: text for name, text in files.items()}


def own_test(it):
    stem = it.layout.library + "_test"
    return it.beside_library(stem, it.language.own_test(it.layout, stem))


def second_program(it):
    start = it.language.start(replace(it.layout, main="exercise"))
    return {start: it.language.main(it.layout, "exercise").replace("(a, b))", "(a, a))").replace("map(int", "map(len")}


def data(it):
    return {normpath(it.layout.working_folder + it.layout.data): "0"}


SHAPES = [
    Shape("extra", files=lambda it: unused("notes")(it) | {"README.md": "# Homework", "report.pdf": "%PDF"}),
    Shape("broken", files=lambda it: it.beside_library("attempt", it.language.broken)),
    Shape("namesake", files=namesake),
    Shape("backup", files=lambda it: it.beside_library(it.layout.library + "_old", it.other_version())),
    Shape("old-folder", files=old_folder),
    Shape("second-version", files=lambda it: it.beside_library(it.layout.library + "2", it.other_version()),
          is_ambiguous=True),
    Shape("second-program", files=second_program, is_ambiguous=True),
    Shape("own-test", files=own_test),
    Shape("renamed-program", {"main": "homework_final"}),
    Shape("renamed-library", {"library": "s2023001_adder"},
          languages=("c", "cpp", "python", "javascript", "go", "rust", "pascal")),
    Shape("helper", {"helper": "tools"}),
    Shape("helper-like-a-backup", {"helper": "deep_copy"}),
    Shape("leftover-main", {"has_demo": True}, languages=("c", "cpp", "python", "javascript", "java", "rust")),
    Shape("input-loop", {"has_input_loop": True}, languages=("python",), kinds=("call", "pytest")),
    Shape("package", {"is_package": True}, languages=("c", "cpp", "python", "javascript", "java", "go")),
    Shape("src", {"folder": "src/"}),
    Shape("data", {"data": "data/offset.txt"}, data),
    Shape("data-above", {"data": "../Docs/offset.txt", "folder": "Code/", "working_folder": "Code/"}, data),
]


def hand_in(language, work, shapes):
    made = HandIn(language, work, shapes)
    for shape in shapes:
        made.layout = replace(made.layout, **shape.layout)
    for shape in shapes:
        made.files |= shape.files(made)
    made.files |= language.parts(made.layout, made.is_right)
    made.files[language.start(made.layout)] = language.main(made.layout, made.layout.main)
    if work == "broken":
        path = language.library_path(made.layout)
        made.files[path] = made.files[path].replace(" b", " b b", 1)
    return made


def fit_together(shapes):
    settings = [name for shape in shapes for name in shape.layout]
    return len(settings) == len(set(settings))


def draw_hand_ins(chance, language, kind, count):
    """Each shape comes up once before any does twice, and has up to two others with it."""
    usable = [shape for shape in SHAPES if language in shape.languages and (not shape.kinds or kind in shape.kinds)]
    waiting = []
    for _ in range(count):
        waiting = waiting or chance.sample(usable, len(usable))
        shapes = [waiting.pop()]
        for other in chance.sample(usable, chance.randrange(3)):
            if other not in shapes and fit_together([*shapes, other]):
                shapes.append(other)
        # Of two versions, the only one that compiles is the work, so a broken one would be just another draft.
        may_break = all(shape.name != "second-version" for shape in shapes)
        work = chance.choice(["right"] * 3 + ["wrong"] * 2 + ["broken"] * may_break)
        yield hand_in(LANGUAGES[language], work, shapes)
