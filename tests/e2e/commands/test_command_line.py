"""Finding the problem, refusing a wrong command line, and `judge generate`."""

import pytest

from harness import SUM_C

SUM = {"problems/sum/problem.yaml": "reference: sum.c\ntests:\n  - in: 1 2\n", "problems/sum/sum.c": SUM_C}
TWO_PROBLEMS = {**SUM, **{name.replace("sum/", "long-sum/"): text for name, text in SUM.items()}}


@pytest.mark.parametrize("arguments, words", [
    (["merge", "a.c", "--format", "jsn"], "did you mean 'json'"),
    (["rnu"], "did you mean 'run'"),
    (["run", "a.c", "--problme", "sum"], "did you mean '--problem'"),
    (["run", "a.c", "-p", "sun"], "did you mean 'sum'"),
    (["run", "a.c", "-p", "sum", "--format", "jsn"], "did you mean 'json'"),
    (["run", "a.c", "-p", "sum", "-j", "0"], "whole number"),
    (["run", "a.c", "-p", "sum", "--seed", "-1"], "whole number"),
    (["run", "a.c", "-p", "nowhere/sum"], "no folder nowhere/sum"),
    (["run", "a.c", "--problems", "nowhere"], "no folder nowhere"),
    (["run", "b.c", "-p", "sum"], "b.c"),
    (["run", "a.c"], "add -p with one of: long-sum, sum"),
    (["generate", "-p", "sum"], "--out is required"),
    (["generate", "-p", "sum", "--out", "a.c"], "not a folder"),
])
def test_a_wrong_command_line_gets_one_message_with_the_fix(judge, arguments, words):
    judge.write({**TWO_PROBLEMS, "a.c": SUM_C})
    done = judge(*arguments, exit=2)
    assert words in done.stderr
    assert (done.stdout, done.stderr.count("\n")) == ("", 1)


@pytest.mark.parametrize("source, problem", [
    ("sum.c", "sum"), ("Long_Sum.c", "long-sum"), ("sum (2).c", "sum"), ("long-sum/main.c", "long-sum"),
])
def test_the_problem_is_inferred_from_a_name_and_found_from_a_subfolder(judge, source, problem):
    judge.write({**TWO_PROBLEMS, f"work/{source}": SUM_C})
    assert judge.json("run", source, cwd=judge.folder / "work", exit=0)["problem"] == problem


@pytest.mark.parametrize("problem", ["p1-1", "p11"])
def test_ids_that_differ_only_by_a_dash_are_kept_apart(judge, problem):
    judge.write({f"problems/{name}/problem.yaml": "tests: [{in: 1 2, out: 3}]" for name in ("p1-1", "p11")})
    judge.write({f"{problem}.c": SUM_C})
    assert judge.json("run", f"{problem}.c", exit=0)["problem"] == problem


def test_generate_writes_each_test_and_a_new_test_or_seed_changes_only_what_it_should(judge):
    group = "  - group: large\n    tests:\n      - {generate: 'gen.sh {seed}', count: 2}\n"
    judge.write({**SUM, "problems/sum/gen.sh": "#!/bin/sh\necho $1 1\n"})

    def generate(tests, out, *options):
        judge.write({"problems/sum/problem.yaml": "reference: sum.c\ntests:\n" + tests})
        listing = judge.json("generate", "--out", out, *options, exit=0)["tests"]
        return {test["name"]: [(judge.folder / test[key]).read_text() for key in ("input", "answer")]
                for test in listing}

    first = generate(group, "first")
    assert (judge.folder / "first/large/01.in").exists()
    assert len({text for text, _ in first.values()}) == 2
    assert all(int(text.split()[0]) + 1 == int(answer) for text, answer in first.values())
    assert generate("  - {name: new, in: 1 2}\n" + group, "second") == {"new": ["1 2\n", "3\n"], **first}
    assert generate(group, "third", "--seed", "9")["large/01"] != first["large/01"]
