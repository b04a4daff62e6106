"""The files that the first release wrote still open, and the options that it honoured are still offered."""

import base64
import json
import re
import shutil
import subprocess
from xml.etree import ElementTree

import pytest

from classroom import by_id, files_below, scores
from comparison import assert_same_table, losses, stored
from harness import BUILD, ROOT, Judge

RELEASE = ROOT / "tests" / "data" / "released" / "49a1b52"
WROTE = RELEASE / "wrote"
CLASS = "grade submissions --roster roster.csv"
OPTIONS = json.loads((WROTE / "options.json").read_text())
# The release listed these in its help, and did nothing with them.
REMOVED = {"doctor": ["--seed", "--time-factor", "--fresh", "--reveal"], "verify": ["--reveal"],
           "generate": ["--fresh", "--reveal"], "pack": ["--fresh", "--reveal"]}
KIT_SCORES = {"student-a": {"double": 100, "echo": 80, "negate": 0, "sum": 20},
              "student-b": {"double": 75, "echo": 65, "negate": 0, "sum": 10}}

# The tests share builds and runs, which several processes would each make anew.
pytestmark = pytest.mark.xdist_group("released")


def offered(judge, command):
    """From the help: {flag: whether it takes a value}, and {flag: its choices}."""
    flags, choices = {}, {}
    for names, rest in re.findall(r"^ +(-[-\w]+(?:, *-[-\w]+)*)(.*)", judge(command, "--help", exit=0).stdout, re.M):
        for name in re.split(", *", names):
            flags[name] = bool(re.match(r" [A-Z][A-Z/=|]*\b", rest))
        if name in ["--format", "--isolation", "--as", "--language"]:
            choices[name] = re.split(", | or ", re.split(": |  +", rest.partition(" (")[0])[-1])
    return {"flags": flags, "choices": choices}


def play(folder, name, right_answers):
    """Plays one game of play24, which is recorded in the folder's TopList.txt. Returns what it showed."""
    program, shown = BUILD / "bin" / "play24", ""
    with subprocess.Popen([program, "--seed", "1", "--lives", "1", "--seconds", "600", "--name", name,
                           "--file", "TopList.txt"],
                          cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1) as game:
        for line in game.stdout:
            shown += line
            if cards := re.search("Cards: (.*)", line):
                solutions = subprocess.check_output([program, "solve", cards[1]], text=True).splitlines()
                print(solutions[1] if right_answers else "24", file=game.stdin)
                right_answers -= 1
    assert game.returncode == 0
    return shown


@pytest.fixture
def judge(tmp_path, shared_cache):
    shutil.copytree(RELEASE / "course", tmp_path / "course")
    return Judge(tmp_path / "course", shared_cache)


@pytest.mark.parametrize("new, lost", [
    ({"score": 1.0, "cpu_ms": 9, "message": "b", "tests": [1], "notes": [3, 2], "added": 0}, []),
    ({"score": 2, "cpu_ms": "9", "message": "", "tests": [1, 1], "notes": [3]},
     ["score", "cpu_ms", "message", "tests", "notes"]),
    ({"score": True, "cpu_ms": 1, "tests": [2], "notes": [2]}, ["score", "message", "tests"]),
])
def test_the_comparison_allows_additions_and_sees_losses(new, lost):
    old = {"score": 1, "cpu_ms": 1, "message": "a", "tests": [1], "notes": [2]}
    assert [re.match(r"\.(\w+)", loss)[1] for loss in losses(old, new)] == lost


@pytest.mark.parametrize("command", OPTIONS)
def test_every_flag_and_choice_is_still_offered(judge, command):
    old, new = OPTIONS[command], offered(judge, command)
    honoured = {flag: has_value for flag, has_value in old["flags"].items() if flag not in REMOVED.get(command, [])}
    assert not losses(honoured, new["flags"])
    for flag, choices in old["choices"].items():
        assert set(choices) <= set(new["choices"][flag])
    assert "--no-such-flag" in judge(command, "--no-such-flag", exit=2).stderr


@pytest.mark.parametrize("call, code", [
    ("run submissions/student-b/sum.c", 1), ("verify sum", 0), ("grade canvas -p sum", 0)])
def test_the_formats_for_ci_are_still_written(judge, call, code):
    def printed(format):
        return judge(*call.split(), "--format", format, exit=code).stdout

    assert ElementTree.fromstring(printed("junit")).findall(".//testcase")
    assert re.search(r"^\|.*\|$", printed("markdown"), re.M)
    assert "sum" in printed("github").lower() and "sum" in printed("text").lower()


@pytest.mark.parametrize("call, code", [
    ("--version", 0), ("-h", 0), ("", 2), ("run absent.c", 2), ("grade absent", 2), ("verify absent", 2),
    ("merge roster.csv", 2), ("new sum", 2), ("new product --language python", 0), ("pack", 2), ("generate", 2),
    ("stress submissions/student-a/double.py", 2), ("run submissions/student-d/sum.c", 1),
    ("run submissions/student-a/sum.cc99 --input problems/sum/data/2.in", 0),
    ("run submissions/student-a/sum.cc99 --problems problems --problem sum --jobs 2 --time-factor 2 --fresh", 0),
])
def test_exit_codes(judge, call, code):
    judge(*call.split(), exit=code)


def test_verify_ends_with_3_if_the_reference_does_not_compile(judge):
    judge.write({"problems/sum/solution.c": "int main("})
    judge("verify", "sum", exit=3)


def test_a_seed_still_gives_the_same_tests(judge):
    judge("generate", "-p", "sum", "--out", "generated", exit=0)
    assert files_below(WROTE / "generated").items() <= files_below(judge.folder / "generated").items()


def test_old_shards_merge_and_keep_every_field(judge):
    shutil.rmtree(judge.folder / "problems")
    printed = judge.json("merge", WROTE / "shard-2", WROTE / "shard-1/results.json", "--out", "out", "--sources",
                         exit=0)
    old = stored(WROTE / "results")
    assert not losses(old, printed)
    merged, shards = stored(judge.folder / "out"), [stored(WROTE / f"shard-{index}") for index in (1, 2)]
    assert printed == merged and "shard" not in merged
    for shard in shards:
        for student in shard.pop("students"):
            for result in student["results"]:
                for file in result["files"]:
                    source = judge.folder / "out/sources" / result["problem"] / student["feedback_file"] / file["name"]
                    assert source.read_bytes() == base64.b64decode(file.pop("base64"))
            assert not losses(student, by_id(merged)[student["id"]], exact=True)
            assert (judge.folder / "out/feedback" / f"{student['feedback_file']}.html").exists()
        del shard["shard"]
        assert not losses(shard, merged, exact=True)
    assert_same_table(*((folder / "grades.csv").read_text() for folder in (WROTE / "results", judge.folder / "out")))


def test_a_shard_has_the_fields_that_it_had(judge):
    judge(*CLASS.split(), "--shard", "2/2", "--out", "out", exit=0)
    assert not losses(stored(WROTE / "shard-2"), stored(judge.folder / "out"))


def test_a_regrade_on_top_of_old_results_moves_no_score(judge):
    out = shutil.copytree(WROTE / "results", judge.folder / "out")
    judge(*CLASS.split(), "--out", out, exit=0)
    assert not losses(stored(WROTE / "results"), stored(out))
    assert_same_table((WROTE / "results/grades.csv").read_text(), (out / "grades.csv").read_text())
    assert (out / "report.html").exists()


def test_a_regrade_on_top_of_old_results_says_what_moved(judge):
    out = shutil.copytree(WROTE / "results", judge.folder / "out")
    judge.write({"submissions/student-b/negate.py": "print(-int(input()))\n",
                 "problems/sum/data/1.in": "4 0\n", "problems/sum/data/1.ans": "4\n"})
    old, new = stored(out), judge.json(*CLASS.split(), "--out", out, exit=0)
    changes = {change["student"]: change for change in new["changes"]}
    assert sorted(changes) == ["student-b", "student-c"]
    for id, change in changes.items():
        assert (change["before"], change["after"]) == (scores(old)[id], scores(new)[id])
    assert "negate went from 70 to 100: the submission changed" in changes["student-b"]["reasons"]
    assert changes["student-c"]["reasons"] == ["sum went from 40 to 50: test stored/1 went from RE to AC"]


@pytest.mark.parametrize("student", ["student-a", "student-b"])
def test_an_old_kit_gives_the_verdicts_of_the_visible_tests(judge, tmp_path, student):
    kit = shutil.copytree(WROTE / "kit", tmp_path / "kit")
    for old in by_id(stored(WROTE / "results"))[student]["results"]:
        new = judge.json("run", judge.folder / "submissions" / student / old["files"][0]["name"], cwd=kit)
        assert [(test["name"], test["verdict"]) for test in new["tests"]] == [
            (test["name"], test["verdict"]) for test in old["tests"] if not test["hidden"]]
        assert new["score"] == KIT_SCORES[student][old["problem"]]


def test_an_old_kit_knows_its_hidden_tests_and_can_be_stressed(judge, tmp_path):
    kit, source = shutil.copytree(WROTE / "kit", tmp_path / "kit"), judge.folder / "submissions/student-b/sum.c"
    assert "2 hidden tests" in judge("run", source, cwd=kit, exit=1).stdout
    assert judge.json("stress", source, "--tries", "9", cwd=kit, exit=1)["input"] == "0 1\n"


def test_packing_over_an_old_kit_replaces_only_its_files(judge):
    kit = shutil.copytree(WROTE / "kit", judge.folder / "kit")
    (kit / "problems/sum/mine.txt").write_text("mine")
    shutil.rmtree(judge.folder / "problems/double")
    judge("pack", "--out", kit, exit=0)
    judge("pack", "--out", "new", exit=0)
    assert files_below(kit) == {**files_below(judge.folder / "new"), "problems/sum/mine.txt": b"mine"}


def test_an_old_top_list_is_kept_and_extended(tmp_path):
    shutil.copy(WROTE / "TopList.txt", tmp_path)
    shown = play(tmp_path, "student-c", 2)
    *kept, added = (tmp_path / "TopList.txt").read_text().splitlines()
    assert kept == (WROTE / "TopList.txt").read_text().splitlines()
    assert re.fullmatch(r"2\t\d{4}-\d\d-\d\d\tstudent-c", added)
    assert re.findall(r"\d\. +(\d)  [-\d]{10}  (student.\w)", shown) == [
        ("3", "student-a"), ("2", "student-c"), ("1", "student b")]
