"""judge pack: the kit for students."""

import shutil

import pytest

from harness import ROOT, SUM_C
from maximum_problem import FROM_ZERO, GUESSING_PROBLEM, RIGHT, maximum, maximum_problem
from messages import causes


def files_of(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def verdicts_in_kit(judge, source, *options):
    """They must be those of the course's visible tests."""
    def visible(cwd):
        result = judge.json("run", judge.folder / source, *options, cwd=cwd)
        return [(test["name"], test["verdict"], test["message"], causes(test))
                for test in result["tests"] if not test["hidden"]]

    in_kit = visible(judge.folder / "kit")
    assert in_kit == visible(judge.folder)
    return [verdict for _, verdict, *_ in in_kit]


def test_a_kit_holds_what_students_need_and_no_more(judge):
    judge.write({
        **maximum_problem(), "max.c": RIGHT, "odd.c": maximum(also="best += n > 2;"),
        "problems/max/statement.zh.md": "![](figures/a.png)", "problems/max/figures/a.png": b"picture",
        "problems/max/figures/spoiler.png": b"spoiler", "problems/max/statement.solution.md": "sort them",
        "problems/max/notes.md": "for staff", "problems/max/attachments/start.c": "int main;"})
    assert judge.json("pack", "--out", "kit", exit=0)["problems"] == [
        {"problem": "max", "tests": 4, "left_out": 2, "practice": False}]
    kit = files_of(judge.folder / "kit/problems/max")
    tests = [f"tests/{name}.{end}" for name in ("01", "open/01", "open/02", "open/03") for end in ("in", "ans")]
    assert sorted(kit) == sorted(["problem.yaml", "kit.yaml", "statement.md", "statement.zh.md", "figures/a.png",
                                  "attachments/start.c", *tests])
    assert not any(word in content for content in kit.values() for word in (b"424242", b"secret", b"gen.c"))
    assert verdicts_in_kit(judge, "odd.c") == ["AC", "WA", "WA", "WA"]

    shutil.rmtree(judge.folder / "problems")
    inside = {"cwd": judge.folder / "kit"}
    result = judge.json("run", "../max.c", exit=0, **inside)
    assert (result["score"], result["max_score"]) == (70, 70)
    assert "2 hidden tests" in judge("run", "../max.c", exit=0, **inside).stdout
    assert "no reference" in judge("stress", "../max.c", exit=2, **inside).stderr


def test_the_course_keeps_its_flags_and_loses_its_students(judge):
    judge.write({**maximum_problem(), "max.c": maximum(start="FIRST"), "problems/course.yaml": """
        languages: {c: {add_flags: "-DFIRST=a[0]"}}  # student-07 asked for this
        only_languages: [c]
        time_zone: UTC
        deadline: 2030-01-01 12:00
        extensions: {student-07: 2d}
    """})
    judge("pack", "--out", "kit", exit=0)
    course = (judge.folder / "kit/problems/course.yaml").read_text()
    assert "only_languages" in course and "student-07" not in course and "2030" not in course
    assert verdicts_in_kit(judge, "max.c") == ["AC"] * 4


def test_settings_of_every_kind_judge_alike(judge):
    judge.write({
        "problems/sum/problem.yaml": """
            name: 'Sum: "two" #1'
            limits: {time: 1.2345s, memory: 100MB}
            reference: reference.c
            provided: [add.h]
            compare: exact
            tests:
              - {name: "a [b]*", in: "1 2"}
              - {name: 作业, generate: gen.c, points: 0.125}
              - {in: "1 3", compare: {float: 0.5}, arguments: [a b, "{c}"], extra_files: [table.txt]}
              - {in: "1 4", compare: {checker: "check.c 'one argument'"}}
        """,
        "problems/sum/reference.c": SUM_C.replace("\\n", ""),
        "problems/sum/gen.c": '#include <stdio.h>\nint main(void) { printf("5 6"); }',
        "problems/sum/add.h": "#define ADD(a, b) ((a) + (b))\n",
        "problems/sum/table.txt": "a table\n",
        "problems/sum/check.c": "int main(int count, char** words) { return count == 5 ? 0 : 3; }",
        "bare.c": '#include "add.h"\n' + SUM_C.replace("\\n", "").replace("a + b", "ADD(a, b)"), "line.c": SUM_C})
    judge("pack", "--out", "kit", exit=0)
    assert verdicts_in_kit(judge, "bare.c") == ["AC"] * 4
    assert verdicts_in_kit(judge, "line.c") == ["WA", "WA", "AC", "AC"]


def test_an_interactive_problem(judge):
    judge.write(GUESSING_PROBLEM)
    judge("pack", "--out", "kit", exit=0)
    assert verdicts_in_kit(judge, "gives-up.c") == ["AC", "WA"]


def test_a_kattis_package(judge):
    package = {
        "problem.yaml": "name: Sum\nvalidator_flags: float_tolerance 0.1\n",
        "problem_statement/problem.en.tex": "Add them.", "problem_statement/solution.en.tex": "Use +.",
        "data/sample/1.in": "1 2\n", "data/sample/1.ans": "3.01\n",
        "data/secret/1.in": "1000 2000\n", "data/secret/1.ans": "3000\n",
        "submissions/accepted/sum.c": SUM_C}
    judge.write({**{f"problems/sum/{name}": text for name, text in package.items()},
                 "sum.c": SUM_C, "one.c": SUM_C.replace("a + b", "a")})
    judge("pack", "--out", "kit", exit=0)
    assert sorted(files_of(judge.folder / "kit/problems/sum")) == [
        "data/sample/1.ans", "data/sample/1.in", "kit.yaml", "problem.yaml", "problem_statement/problem.en.tex"]
    assert verdicts_in_kit(judge, "sum.c") == ["AC"]
    assert verdicts_in_kit(judge, "one.c") == ["WA"]
    assert judge.json("stress", "one.c", exit=1)["input"] == "1 2\n"


def test_a_practice_problem_can_be_stressed_in_its_kit(judge):
    judge.write({**maximum_problem(more="practice: true"), "max.c": FROM_ZERO})
    assert "hidden tests too" in judge("pack", "--out", "kit", exit=0).stderr
    assert not any(b"424242" in content for content in files_of(judge.folder / "kit").values())
    assert judge.json("stress", "../max.c", cwd=judge.folder / "kit", exit=1)["input"] == "1\n-1\n"


@pytest.mark.parametrize("source, secret", [
    ("problems/max/reference.c", "the reference"), ("problems/max/gen.c", "the generator"),
    ("data/secret/02.in", "the hidden test secret/02")])
def test_a_secret_in_a_statement_stops_the_kit(judge, source, secret):
    judge.write(maximum_problem())
    judge("generate", "-p", "max", "--out", "data", exit=0)
    pasted = (judge.folder / source).read_text().replace("\n", "\r\n    ")
    judge.write({"problems/max/statement.md": f"For example:\n\n    {pasted}".encode("utf-16")})
    complaint = judge("pack", "--out", "kit", exit=2).stderr
    assert "statement.md" in complaint and secret in complaint
    assert not (judge.folder / "kit").exists()


def test_a_checker_that_includes_the_reference_stops_the_kit(judge):
    judge.write({**maximum_problem(more="compare: {checker: check.c}"), "problems/max/check.c":
                 '#define main solve\n#include "reference.c"\n#undef main\nint main(void) { return 0; }\n'})
    assert "checker/reference.c" in judge("pack", "--out", "kit", exit=2).stderr


def test_packing_again_leaves_nothing_stale_and_keeps_what_others_wrote(judge):
    judge.write({**maximum_problem(more="practice: true"), **GUESSING_PROBLEM})
    judge("pack", "--out", "kit", exit=0)
    others = {"README.md": b"hello", "problems/max/mine.c": b"int mine;"}
    judge.write({**maximum_problem(), **{f"kit/{name}": text for name, text in others.items()}})
    assert "mine.c" in judge("pack", "-p", "max", "--out", "kit", exit=0).stderr
    assert (judge.folder / "kit/problems/guess/problem.yaml").exists()

    shutil.rmtree(judge.folder / "problems/guess")
    assert judge.json("pack", "--out", "kit", exit=0)["removed"] == ["guess"]
    judge("pack", "--out", "fresh", exit=0)
    assert files_of(judge.folder / "kit") == {**files_of(judge.folder / "fresh"), **others}
    assert not (judge.folder / "kit/problems/max/reference").exists()


@pytest.mark.parametrize("out, files", [
    (".", {}), ("other", {"other/problems/max/work.c": "mine"}), ("other", {"other/problems/course.yaml": "{}"}),
    ("other", {"other/problems/max/kit.yaml": "files: [../../keep]", "other/keep": "mine"})])
def test_what_is_not_a_kit_is_left_alone(judge, out, files):
    judge.write({**maximum_problem(), **files})
    before = files_of(judge.folder)
    judge("pack", "--out", out, exit=2)
    assert files_of(judge.folder) == before


def test_the_bundled_problems(judge):
    judge("pack", "--problems", ROOT / "problems", "--out", "kit", exit=0)
    assert not any("hidden" in name or "solver" in name for name in files_of(judge.folder / "kit"))
    for problem in ("cryptarithm", "clever-students", "twenty-four"):
        result = judge.json("run", ROOT / "reference" / problem, cwd=judge.folder / "kit", exit=0)
        assert result["score"] == result["max_score"] == 90
