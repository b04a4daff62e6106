"""Which submissions the class report takes for one mistake, and what it calls that."""

import json
import re

import pytest

from harness import ROOT, Judge

READ = "a = list(map(int, input().split()))\n"


def c_program(body):
    return f'#include <stdio.h>\nint main(void) {{\n  int a, b;\n  scanf("%d %d", &a, &b);\n{body}\n}}\n'


SUMS = {
    "argv-1": "import sys\nprint(int(sys.argv[1]) + int(sys.argv[2]))",
    "argv-2": "from sys import argv\n\nfirst = argv[1]",
    "past-end-1": READ + "n = 2\nprint(a[0] + a[n])",
    "past-end-2": READ + "print(sum(a[i + 1] for i in range(2)))",
    "third-1": READ + "print(a[1] + a[2])",
    "import-1": READ + "print(int(math.fsum(a)))",
    "import-2": READ + "total = math.fsum(a)",
    "typo-1": READ + "print(totl)",
    "typo-2": READ + "print(reslt)",
    "push-1": READ + "a.push(1)",
    "push-2": "stack = []\nstack.push(1)",
    "append-1": "input().append(1)",
    "unpack-1": "a, b, c = input().split()",
    "unpack-2": "w, x, y, z = input().split()",
    "object-1": "class Sum: pass\nprint([Sum()], 0)",
    "object-2": "class Sum: pass\nkept = [Sum() for _ in range(9)]\nprint([Sum()], 0)",
}
COMPILED_SUMS = {
    "bool-1": c_program("  bool done = 0;"),
    "bool-2": c_program("  while (true) break;"),
    "scope-1": c_program("  for (int i = 0; i < b; i++) a++;\n  return i;"),
    "scope-2": c_program("  if (a) { int total = a + b; }\n  return total;"),
    "limit-1": c_program("  return INT_MAX;"),
}
NODE = "class Node:\n    pass\n\n\ndef first(nodes):\n"


@pytest.fixture(scope="module")
def mistakes(tmp_path_factory, shared_cache):
    judge = Judge(tmp_path_factory.mktemp("course"), shared_cache)
    judge.write({
        "problems/sum/problem.yaml": "tests: [{in: '1 2', out: '3'}]",
        "problems/first/problem.yaml": "reference: first.py\ntests: [{unit: check.py}]",
        "problems/first/first.py": NODE + "    return nodes[0]\n",
        "problems/first/check.py": """
            import unittest
            from first import Node, first

            class First(unittest.TestCase):
                def test_one(self):
                    node = Node()
                    self.assertIs(first([node]), node)
        """,
        **{f"class/{name}/sum.py": text for name, text in SUMS.items()},
        **{f"class/{name}/sum.c": text for name, text in COMPILED_SUMS.items()},
        "class/return-1/first.py": NODE + "    nodes[0]\n",
        "class/return-2/first.py": "spare = [object() for _ in range(99)]\n" + NODE + "    node = nodes[0]\n",
    })
    judge("grade", "class", "--out", "results", exit=0)
    page = (judge.folder / "results/report.html").read_text()
    students = json.loads(re.search(r'id="data">(.*?)</script>', page, re.S)[1])["students"]
    return {student["id"]: work["mistake"] for student in students for work in student["work"] if work["mistake"]}


def test_students_share_a_mistake_exactly_if_they_need_the_same_fix(mistakes):
    # From C23 on, bool needs no header.
    assert set(mistakes) | {"bool-1", "bool-2"} == {*SUMS, *COMPILED_SUMS, "return-1", "return-2"}
    for one, first in mistakes.items():
        for other, second in mistakes.items():
            assert (first["id"] == second["id"]) == (one[:-2] == other[:-2]), (one, other)


def test_a_title_is_a_sentence_that_fits_every_member(mistakes):
    titles = {name[:-2]: mistake["title"] for name, mistake in mistakes.items()}
    assert titles["argv"] == "The program takes an item from argv that is not there"
    assert titles["past-end"] == "A computed index is out of range"
    assert titles["import"] == "math is used, but is neither declared nor imported"
    assert titles["scope"] == "A variable is used outside its scope"
    assert titles["unpack"] == "Too few values"
    assert titles["push"] == "AttributeError: 'list' object has no attribute 'push'"


def test_every_kind_that_has_a_title_is_one_that_the_judge_gives():
    table = (ROOT / "judge/report/mistake_wording.hpp").read_text()
    titled = {kind for kinds in re.findall(r'\{"([a-z -]+)",', table) for kind in kinds.split()}
    tables = "".join(path.read_text() for path in (ROOT / "judge").rglob("*wording.hpp")
                     if path.parent.name != "report")
    assert len(titled) > 40 and [kind for kind in titled if f'"{kind}"' not in tables] == []
