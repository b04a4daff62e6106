"""Settings that must reach a digest or a later pass."""

from classroom import HALF, RIGHT, zipped
from harness import need


def test_merge_refuses_shards_with_different_grader_flags(judge):
    def grade(shard, out, flags):
        judge.write({"problems/sum/data/secret/testdata.yaml": f"on_reject: continue\ngrader_flags: {flags}\n"})
        judge("grade", "class.zip", "--shard", shard, "--out", out, exit=0)

    judge.write({
        "problems/sum/problem.yaml": "type: scoring\nlimits: {time_limit: 1}\n",
        "problems/sum/data/secret/1.in": "2 2\n", "problems/sum/data/secret/1.ans": "4\n",
        "problems/sum/data/secret/2.in": "1 2\n", "problems/sum/data/secret/2.ans": "3\n",
        "class.zip": zipped({"a_11_901_sum.c": RIGHT, "b_12_902_sum.c": HALF}),
    })
    # The maximum is the same under both, so only the digest can tell them apart.
    grade("1/2", "one", "min always_accept")
    grade("2/2", "other", "max always_accept")
    assert "different problems" in judge("merge", "one", "other", "--out", "merged", exit=2).stderr
    assert not (judge.folder / "merged").exists()
    grade("2/2", "same", "min always_accept")
    judge("merge", "one", "same", "--out", "merged", exit=0)


def test_the_second_pass_reads_its_input_from_the_file(judge):
    need("python3")
    judge.write({
        "problems/echo/problem.yaml": """
            io: {input: data.txt}
            compare: {checker: check.py, protocol: kattis, passes: 2}
            tests: [{in: first, out: unused}]
        """,
        "problems/echo/check.py": """
            import pathlib, sys
            said = sys.stdin.read().split()
            feedback = pathlib.Path(sys.argv[3])
            if open(sys.argv[1]).read().split() == ["first"]:
                (feedback / "nextpass.in").write_text("second\\n")
                sys.exit(42)
            sys.exit(42 if said == ["second"] else 43)
        """,
        "file.py": "import sys\nprint(open('data.txt').read(), sys.stdin.read())\n",
        "stale.py": "print('first')\n",
    })
    assert judge.json("run", "file.py")["verdict"] == "AC"
    assert judge.json("run", "stale.py")["verdict"] == "WA"
