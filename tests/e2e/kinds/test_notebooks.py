"""A Jupyter notebook is Python source, as a hand-in and as a reference."""

import json

from classroom import by_id, notes, scores, zipped
from harness import need_module, thorough

ADD = "def add(a, b):\n    return a + b"
MAIN = "print(add(*map(int, input().split())))"
SUM = {"problems/sum/problem.yaml": 'tests: [{in: "2 3", out: "5"}]\n'}


def code(text, **more):
    return {"cell_type": "code", "metadata": {}, "outputs": [], "source": text.splitlines(keepends=True), **more}


def notebook(*cells, **metadata):
    """A text cell comes first, so the first of `cells` is cell 2."""
    cells = [code(cell) if isinstance(cell, str) else cell for cell in cells]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "# Don't (panic"}, *cells],
                       "metadata": metadata, "nbformat": 4}, indent=1).encode()


def test_a_notebook_is_its_code_cells_without_magics(judge):
    plain = notebook(ADD, MAIN)
    right = {
        "plain": plain,
        "windows": b"\xef\xbb\xbf" + plain.replace(b"\n", b"\r\n"),
        "one-string": notebook(code("", source=ADD.replace("\n", "\r\n")), MAIN, kernelspec={"language": "python"}),
        "magics": notebook("%matplotlib inline\n!echo don't \\\n  (stop\nfiles = !ls\nlen?", "%%bash\necho 1",
                           "%%time\n" + ADD, "if True:\n    %pwd\n", "display(1)\nadd(1, 1)", MAIN),
        "timed": notebook("%time one = 1\ntwo = %time one + 1\nassert two == 2", ADD, MAIN),
        "operators": notebook('text = """\n%d\n!"""\nrest = (7\n  % 4\n  != 0)\nn = 7 \\\n% 4  # why?',
                              'assert (text, rest, n) == ("\\n%d\\n!", True, 3)', ADD, MAIN),
        "pictures": notebook(code(ADD, outputs=[{"data": {"image/png": "A" * (5 << 20)}}]), MAIN),
        "blank-answer": notebook("# YOUR CODE HERE\nraise NotImplementedError()", "text = '''a\nb'''",
                                 code("assert False", metadata={"nbgrader": {"grade": True, "solution": False}}),
                                 "assert text == 'a\\nb'", ADD, MAIN),
    }
    judge.write({**SUM, **{f"subs/{id}/sum.ipynb": content for id, content in right.items()},
                 "subs/loose.ipynb": plain, "subs/zipped.zip": zipped({"Untitled1.ipynb": plain}),
                 "subs/exported/sum.ipynb": plain, "subs/exported/sum.py": f"{ADD}\n{MAIN}\n",
                 "subs/wrong/sum.ipynb": notebook(ADD.replace("+", "*"), MAIN)})
    result = judge.json("grade", "subs", "--out", "out", exit=0)
    assert scores(result) == {**dict.fromkeys([*right, "loose", "zipped", "exported"], 100), "wrong": 0}
    assert not any(map(notes, result["students"]))
    assert (judge.folder / "out/attachments/plain/sum.ipynb").read_bytes() == plain
    judge("run", "subs/pictures/sum.ipynb", exit=0)


def test_findings_name_the_cell(judge):
    judge.write({**SUM, "crash/sum.ipynb": notebook("%pwd", "%pwd\ndef add(a, b):\n    return a // 0", MAIN),
                 "typo/sum.ipynb": notebook(ADD, "x = 1\nprint(x"),
                 "subs/ann/sum.ipynb": notebook(ADD, "x = 1\nprint(x")})
    for folder, place in [("crash", "Cell 3, line 3: "), ("typo", "Cell 3, line 2: ")]:
        assert place in judge("run", f"{folder}/sum.ipynb", exit=1).stdout
    judge("grade", "subs", "--out", "out", exit=0)
    assert "Cell 3, line 2: " in (judge.folder / "out/feedback/ann.html").read_text()


def test_a_notebook_that_cannot_be_read_is_named_with_the_cause_and_held(judge):
    bad = {"cut": (notebook(ADD, MAIN)[:-20], "cut short or is not JSON"), "list": (b"[1]", "without a list of cells"),
           "cell": (notebook(code("", source=7)), "cell 2 has no type or no text"),
           "deep": (b"[" * 100_000, "nested too deeply"), "huge": (b" " * (65 << 20), "64 MiB")}
    judge.write({**SUM, **{f"subs/{id}/sum.ipynb": content for id, (content, _) in bad.items()},
                 "subs/r/sum.ipynb": notebook("x <- 1", kernelspec={"language": "R"})})
    students = by_id(judge.json("grade", "subs", exit=0))
    assert {one["score"] for one in students.values()} == {None}
    for id, (_, cause) in bad.items():
        assert cause in notes(students[id]) and cause in judge("run", f"subs/{id}/sum.ipynb", exit=2).stderr, id
    judge.write({"problems/sum/problem.yaml": "reference: ../../subs/cut/sum.ipynb\ntests: [{in: '2 3'}]"})
    assert "cut/sum.ipynb: a damaged notebook" in judge("verify", exit=2).stderr


def test_an_unmatched_notebook_is_assigned_by_its_own_path(judge):
    judge.write({**SUM, "problems/other/problem.yaml": SUM["problems/sum/problem.yaml"],
                 "subs/ann/Untitled.ipynb": notebook(ADD, MAIN), "subs/bob/sum.py": "print(5)"})
    assert "ann/Untitled.ipynb=sum" in judge("grade", "subs").stdout
    assert scores(judge.json("grade", "subs", "--assign", "ann/Untitled.ipynb=sum"))["ann"] == 100


@thorough
def test_a_notebook_is_a_reference_and_a_hand_in_in_each_kind_of_test_and_in_a_kit(judge):
    need_module("pytest")
    talk = "if __name__ == '__main__':\n    print(add(int(input('a? ')), 1))"
    judge.write({
        "problems/calc/problem.yaml": """
            reference: calc.ipynb
            required_files: calc.ipynb
            tests:
              - {in: "2"}
              - {call: "add(2, 3)"}
              - {unit: test_calc.py}
              - {dialogue: [{expect: "a?"}, {send: "4"}, {expect: "5"}]}
              - {forbid: sum}
              - {command: "test -s calc.ipynb && echo 7 | python3 calc.py"}
        """,
        "problems/calc/test_calc.py": "from calc import add\ndef test_add(): assert add(1, 2) == 3\n",
        "problems/calc/calc.ipynb": notebook("%pwd", ADD + "  # MODEL", talk),
        "subs/right/calc.ipynb": notebook(ADD, talk),
        "subs/wrong/calc.ipynb": notebook("def add(a, b): return sum([a, a, b])", talk)})
    judge("pack", "--out", "kit", exit=0)
    assert not any(b"MODEL" in path.read_bytes() for path in (judge.folder / "kit").rglob("*") if path.is_file())
    for folder in (judge.folder, judge.folder / "kit"):
        assert scores(judge.json("grade", judge.folder / "subs", cwd=folder, exit=0)) == {"right": 100, "wrong": 0}
