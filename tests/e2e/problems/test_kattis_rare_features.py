"""The less common parts of the Kattis format, which real packages use all the same."""

import pytest

from messages import causes, judge_error

LIMITS = "limits: {time_limit: 2, output: 1}\n"
ECHO = "print(input())"
FAILS_ON_2 = "n = input(); print(n if n != '2' else 0)"
SQUARE = "import sys; print('AC', float(sys.argv[1]) * sum(line.startswith('AC') for line in sys.stdin) ** 2)"


def echo_tests(*names):
    return {f"p/data/{name}.{extension}": f"{name[-1]}\n" for name in names for extension in ("in", "ans")}


def outcome(judge, source, problem="p"):
    judge.write({"a.py": source})
    result = judge.json("run", "a.py", "-p", problem)
    return result["verdict"], result["score"], result["max_score"]


def graded_package(grader, kind="scoring"):
    return {"p/problem.yaml": f"type: {kind}\n{LIMITS}", "p/graders/grade.py": grader,
            "p/data/secret/testdata.yaml": "grading: custom\ngrader_flags: 10\non_reject: continue",
            **echo_tests("secret/1", "secret/2", "secret/3")}


def test_a_custom_grader_scores_its_group_in_every_command(judge):
    judge.write({**graded_package(SQUARE), "subs/ann/p.py": FAILS_ON_2, "subs/bob/p.py": ECHO,
                 "p/submissions/partially_accepted/a.py": FAILS_ON_2,
                 "p/submissions/submissions.yaml": "partially_accepted: {score: 40}"})
    assert outcome(judge, ECHO) == ("AC", 90, 90)
    assert outcome(judge, FAILS_ON_2) == ("WA", 40, 90)
    assert [student["score"] for student in judge.json("grade", "subs", "-p", "p")["students"]] == [40, 90]
    judge("verify", "p", exit=0)
    judge.write({"p/graders/grade.py": SQUARE.replace("** 2", "** 3")})
    assert outcome(judge, FAILS_ON_2) == ("WA", 80, 270)


def test_a_grader_at_the_top_reads_its_subgroups(judge):
    judge.write({"p/problem.yaml": f"type: scoring\n{LIMITS}", **echo_tests("sample/1", "secret/2", "secret/3"),
                 "p/data/testdata.yaml": "grading: custom\non_reject: continue",
                 "p/data/sample/testdata.yaml": "grading: default\naccept_score: 0",
                 "p/data/secret/testdata.yaml": "grading: default\naccept_score: 2.5",
                 "p/graders/grade.py": r"""
                     import sys
                     print("AC", {"AC 0\nAC 5\n": 100, "AC 0\nRTE 0\n": 7}[sys.stdin.read()])
                 """})
    assert outcome(judge, "n = input(); assert n != '3'; print(n)") == ("RE", 7, 100)
    judge("pack", "-p", "p", "--out", "kit", exit=0)
    assert outcome(judge, ECHO, "kit/problems/p") == ("AC", 0, 0)


def test_a_grader_decides_whether_a_pass_fail_group_passes(judge):
    judge.write(graded_package("import sys; print('AC' if sys.stdin.read().count('AC') > 1 else 'WA', 5)", "pass-fail"))
    assert outcome(judge, FAILS_ON_2) == ("WA", 100, 100)
    assert outcome(judge, "print(1)") == ("WA", 0, 100)


@pytest.mark.parametrize("fault, words", [("print('fine')", "printed 'fine'"), ("1 / 0", "ZeroDivisionError")])
def test_a_grader_that_fails_is_a_judge_error(judge, fault, words):
    judge.write({**graded_package(f"import sys\nif 'WA' in sys.stdin.read(): {fault}\nelse: print('AC 3')"),
                 "a.py": FAILS_ON_2})
    result = judge.json("run", "a.py", "-p", "p", exit=3)
    assert result["score"] is None and causes(result) == [judge_error("the grader graders/grade.py", words)]


def test_a_package_of_samples_alone_is_judged_with_a_warning(judge):
    judge.write({"p/problem.yaml": LIMITS, "p/data/secret/.gitkeep": "", **echo_tests("sample/2")})
    assert outcome(judge, ECHO) == ("AC", 100, 100)
    assert outcome(judge, FAILS_ON_2) == ("WA", 0, 100)
    assert "only the samples are judged" in judge("run", "a.py", "-p", "p").stderr


def test_data_keeps_its_bytes_whatever_the_encoding(judge):
    judge.write({"p/problem.yaml": LIMITS, "a.py": "import sys; print(sys.stdin.buffer.read().hex())"})
    for number, data in enumerate([b"abcd", b"x\r\ny\r\n", b"a\0b\0", b"\xef\xbb\xbf1\n", b"\xe9\n"]):
        judge.write({f"p/data/secret/{number}.in": data, f"p/data/secret/{number}.ans": data.hex()})
    judge("run", "a.py", "-p", "p", "--encoding", "windows-1252", exit=0)


def test_a_pattern_may_have_spaces_between_its_choices(judge):
    judge.write({"p/problem.yaml": LIMITS, **echo_tests("secret/2"), "p/submissions/other/a.py": ECHO,
                 "p/submissions/other/b c.py": FAILS_ON_2,
                 "p/submissions/submissions.yaml": "other/{a.py, b c.py}: {permitted: [AC]}"})
    checks = {check["name"]: check["status"] for check in judge.json("verify", "p", exit=1)["problems"][0]["checks"]}
    assert (checks["other/a.py"], checks["other/b c.py"]) == ("passed", "failed")


@pytest.mark.parametrize("closes", ["os.close(1)", "os.dup2(os.open('/dev/null', os.O_WRONLY), 1)"])
@pytest.mark.parametrize("isolation", ["auto", "none"])
def test_an_interactor_that_closes_its_output_ends_the_input(judge, closes, isolation):
    judge.write({"p/problem.yaml": f"problem_format_version: 2025-09\ntype: interactive\n{LIMITS}",
                 **echo_tests("secret/1"),
                 "p/output_validator/talk.py":
                     f"import os; os.write(1, b'4 5'); {closes}; os._exit(42 + (input() != '9'))",
                 "a.py": "import sys; print(sum(map(int, sys.stdin.read().split())))"})
    judge("run", "a.py", "-p", "p", "--isolation", isolation, exit=0)


@pytest.mark.parametrize("output, errors, file, verdict", [(3, 3, 3, "AC"), (6, 6, 0, "OLE"), (4, 4, 4, "OLE")])
def test_the_output_limit_is_on_the_sum(judge, output, errors, file, verdict):
    judge.write({"p/problem.yaml": LIMITS, **echo_tests("secret/1"),
                 "own/problem.yaml": "limits: {output: 1MiB}\ncompare: tokens\ntests: [{in: 1, out: 1}]"})
    source = (f"import sys; part = ' ' * 100_000; print(1, part * {output}); sys.stderr.write(part * {errors})\n"
              f"with open('notes', 'w') as file: file.write(part * {file})")
    assert outcome(judge, source)[0] == verdict
    assert outcome(judge, source, "own")[0] == "AC"


def test_shards_that_were_scored_by_different_rules_do_not_merge(judge):
    judge.write({"p/problem.yaml": f"type: scoring\n{LIMITS}", **echo_tests("secret/1", "secret/2"),
                 "subs/ann/p.py": FAILS_ON_2, "subs/bob/p.py": FAILS_ON_2})
    for shard, flags in [(1, "always_accept"), (2, "first_error")]:
        judge.write({"p/data/testdata.yaml": f"on_reject: continue\ngrader_flags: {flags}"})
        judge("grade", "subs", "-p", "p", "--shard", f"{shard}/2", "--out", shard, exit=0)
    assert "differ" in judge("merge", 1, 2, exit=2).stderr
