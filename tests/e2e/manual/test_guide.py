"""Follows the guides from an empty folder to a term's totals, and checks the output that they show."""

import re
import subprocess

import pytest

from classroom import zipped
from harness import JUDGE, ROOT, Judge, need, thorough
from lms_files import table

pytestmark = thorough


class Guide:
    def __init__(self, name, judge):
        self.text = (ROOT / "docs" / "guide" / f"{name}.md").read_text()
        self.env = {**judge.env, "PATH": f"{JUDGE.parent}:{judge.env['PATH']}"}
        del self.env["JUDGE_MOST_EDITS"]
        self.folder = judge.folder

    def block(self, language, start=""):
        """The first block of that language that starts so."""
        return self.blocks(language, start)[0]

    def blocks(self, language, start):
        texts = re.findall(rf"^```{language}\n(.*?)^```", self.text, re.M | re.S)
        return [text for text in texts if text.startswith(start)]

    def output_of(self, command):
        """Standard error comes last, since the guides show it only where they show nothing else."""
        done = subprocess.run(command, shell=True, cwd=self.folder, env=self.env, capture_output=True, text=True)
        return done.stdout + done.stderr

    def follow(self, start, number=0):
        """Runs the command of a console block, checks the lines below it, and returns the command."""
        block = self.blocks("console", f"$ {start}")[number]
        command, shown = re.fullmatch(r"\$ (.*?[^\\])\n(.*)", block, re.S).groups()
        assert_shows(self.output_of(command), shown)
        return command


def steady(text):
    return re.sub(r" +[\d.]+ (m?s|MiB)\b", " MEASURED", text)


def assert_shows(printed, shown):
    """`[...]` stands for any lines."""
    rest = steady(printed)
    for part in steady(shown).split("[...]\n"):
        assert part in rest, f"the guide shows:\n{part}\nbut the judge printed:\n{printed}"
        rest = rest[rest.index(part) + len(part):]


@pytest.fixture(scope="module")
def course(tmp_path_factory, shared_cache):
    """The folder after the first step of the author's guide."""
    need("g++", "python3")
    judge = Judge(tmp_path_factory.mktemp("course"), shared_cache)
    Guide("author", judge).follow("judge new sum")
    return judge


def test_the_authors_and_the_students_guide(course):
    author, student = Guide("author", course), Guide("student", course)
    first_try = student.block("cpp")
    assert (course.folder / "problems/sum/problem.yaml").read_text().endswith(author.block("yaml", "name:"))
    author.follow("judge generate")
    course.write({"submissions/uses-int/sum.cpp": first_try, "submissions/careful/sum.py": author.block("python"),
                  "submissions/expected.yaml": author.block("yaml", "submissions:")})
    author.follow("judge verify\n")
    author.follow("judge pack")

    student.folder = course.folder / "kit"
    course.write({"kit/sum.cpp": first_try})
    student.follow("./judge run sum.cpp\n")
    course.write({"kit/sum.cpp": first_try.replace("number, sum", "number;\n  long long sum"),
                  "kit/mine.txt": "2\n7 8\n"})
    student.follow("./judge run sum.cpp\n", 1)
    student.follow("./judge check")
    student.follow("./judge run sum.cpp --input")


def test_the_instructors_guide(course):
    guide = Guide("instructor", course)
    guide.output_of(guide.block("sh", "judge new"))
    with open(course.folder / "problems/digits/problem.yaml", "a") as problem:
        problem.write(guide.block("yaml", "  - {manual"))
    right = {name: next(course.folder.glob(f"reference/{name}/*.cpp")).read_text() for name in ("sum", "digits")}
    names = {4201: "Ash, Ada", 4202: "Birch, Bob", 4203: "Cedar, Cy", 4204: "Elm, Ed"}
    hand_ins = {"ashada_4201_70011_sum.cpp": right["sum"],
                "ashada_4201_70012_digits.cpp": right["digits"],
                "birchbob_4202_70013_sum.cpp": Guide("student", course).block("cpp"),
                "birchbob_4202_70014_digits.cpp": right["digits"],
                "cedarcy_LATE_4203_70015_homework.cpp": right["sum"],
                "cedarcy_LATE_4203_70016_digits.cpp": right["digits"]}
    course.write({
        "problems/course.yaml": guide.block("yaml", "time_zone"),
        "export.csv": table([["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "hw1 (991)", "hw2 (992)"],
                             ["    Points Possible", "", "", "", "", "200.00", "100.00"],
                             *([name, id, f"N{id}", f"u{id}", "A", "", ""] for id, name in names.items())]),
        "hw1.zip": zipped({name: f"{text}// {name}\n" for name, text in hand_ins.items()})})
    guide.follow("judge grade hw1.zip")
    again = guide.follow("judge grade hw1.zip", 1)

    marks = guide.block("csv", "student")
    course.write({"results/hw1/marks.csv": marks})
    assert_shows(guide.output_of(again), guide.block("text", "Student"))
    guide.follow("judge grade hw1.zip", 2)
    course.write({"results/hw1/marks.csv": marks + guide.block("csv", "4202")})
    assert_shows(guide.output_of(again), guide.block("text", "Scores that moved"))

    leap = list((course.folder / "reference/leap").iterdir())
    course.write({"hw2.zip": zipped({f"student_{id}_8{id}{number}_{file.name}": file.read_text()
                                     for id in names for number, file in enumerate(leap)})})
    course("grade", "hw2.zip", "--assignment", "hw2", "--roster", "export.csv", "--out", "results/hw2", exit=0)
    guide.follow("judge term")
