"""Rules ask about the code that is compiled, and a flag about the failure that was seen."""

import pytest

LOOP = "while (0) {}"


def program(body):
    return f'#include <stdio.h>\n#include <stdlib.h>\nint main(void) {{\n{body}\nputs("1");\n}}\n'


@pytest.mark.parametrize("rule, scores", [("require", [0, 100, 100, None]), ("forbid", [100, 0, 0, None])])
def test_code_that_the_preprocessor_drops_is_no_use(judge, rule, scores):
    bodies = [f"#if 0\n{LOOP}\n#endif", f"#if 0\n#else\n{LOOP}\n#endif", f"#if 0\n#endif\n{LOOP}",
              f"#ifdef DEBUG\n{LOOP}\n#endif"]
    judge.write({"problems/p/problem.yaml": f"tests: [{{{rule}: [while]}}]",
                 **{f"class/{index}/p.c": program(body) for index, body in enumerate(bodies)}})
    assert [student["score"] for student in judge.json("grade", "class", exit=0)["students"]] == scores


def test_a_denied_call_that_other_tests_do_without_is_no_flag(judge):
    judge.write({"problems/p/problem.yaml": 'tests: [{in: "", out: "1"}, {in: "2", out: "2"}]',
                 "class/one/p.c": program('if (system("clear")) {}')})
    [student] = judge.json("grade", "class", exit=0)["students"]
    assert (student["score"], [note for note in student["notes"] if note["flag"]]) == (50, [])
