"""Configuration and test files as people save them, and as they get them wrong."""

import re

import pytest

from harness import SUM_C

ALIAS_BOMB = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 8}]\n" for n in range(1, 30))
WAYS_TO_SAVE = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "gbk": lambda text: text.encode("gbk"),
    "no final newline": lambda text: text.rstrip("\n").encode(),
}


@pytest.mark.parametrize("text, place, fix", [
    pytest.param("refrence: sum.c\n", "1:1", "did you mean 'reference'?", id="unknown key"),
    pytest.param("seed: 1\nseed: 2\n", "2:1", "keep one", id="repeated key"),
    pytest.param("tests:\n  - in:\n    out: 1\n", "2:5", "give it one", id="empty value"),
    pytest.param("tests:\n\t- in: 1\n", "2:1", "use spaces", id="tab"),
    pytest.param("limits: {memory: 256M}\n", "1:18", "such as 256MiB", id="bad unit"),
    pytest.param(ALIAS_BOMB, r"\d+:\d+", "use fewer", id="alias bomb"),
    pytest.param("name: " + "[" * 3_000_000, r"1:\d+", "more than 32 levels", id="too deep"),
    pytest.param("#" * 5_000_000, "1:1", "larger than 4 MiB", id="too large"),
    pytest.param("tests: [{generate: sum.c, count: 20001}]\n", "1:34", "from 1 to 20000", id="too many tests"),
])
def test_bad_yaml_exits_with_2_and_the_place(judge, text, place, fix):
    judge.write({"p/problem.yaml": text.encode(), "p/sum.c": SUM_C})
    errors = judge("run", "p/sum.c", "-p", "p", exit=2).stderr
    assert re.match(f"p/problem.yaml:{place}: ", errors) and fix in errors, errors


def test_a_test_file_past_the_size_limit_is_refused(judge):
    judge.write({"p/problem.yaml": "reference: sum.c\ntests: [files: huge.in]\n", "p/sum.c": SUM_C})
    with open(judge.folder / "p/huge.in", "wb") as sparse:
        sparse.truncate(2**30 + 1)
    assert "p/huge.in is larger than 1 GiB" in judge("verify", "p", exit=2).stderr


def test_inline_data_is_taken_as_typed(judge):
    typed = ["007", "1.10", "no", "null", "1e3"]
    judge.write({"p/problem.yaml": "tests:\n" + "".join(f"  - in: {text}\n    out: {text}\n" for text in typed)})
    judge("generate", "-p", "p", "--out", "out", exit=0)
    for extension in ("in", "ans"):
        written = sorted(judge.folder.glob(f"out/*.{extension}"))
        assert [path.read_text() for path in written] == [f"{text}\n" for text in typed]


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
def test_files_from_windows_editors_give_the_same_tests(judge, way):
    files = {"problems/course.yaml": "# 课程\ntime_factor: 2\n" + ("encoding: gbk\n" if way == "gbk" else ""),
             "problems/p/problem.yaml": "tests:\n- files: a.in\n- name: 求和\n  out: 7\n  in: |\n    3\n    4\n",
             "problems/p/a.in": "1\n2\n", "problems/p/a.ans": "3\n"}
    judge.write({name: WAYS_TO_SAVE[way](text) for name, text in files.items()})
    judge("generate", "--out", "out", exit=0)
    assert {path.name: path.read_bytes() for path in judge.folder.glob("out/*")} == {
        "a.in": b"1\n2\n", "a.ans": b"3\n", "求和.in": b"3\n4\n", "求和.ans": b"7\n"}
