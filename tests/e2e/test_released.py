"""Whatever a release wrote or offered still works. Fields, flags and columns may be added, but none may go."""

import base64
import csv
import json
import re
import shlex
import shutil
from xml.etree import ElementTree

import pytest

from classroom import by_id, files_below, scores
from harness import ROOT, Judge
from released import CLASS, COMMANDS, PRINTED, offered, play

RELEASE = ROOT / "tests" / "data" / "released" / "49a1b52"
WROTE = RELEASE / "wrote"
OPTIONS = json.loads((WROTE / "options.json").read_text())
IGNORED = {"doctor": ["--seed", "--time-factor", "--fresh", "--reveal"], "run": ["--fresh"], "verify": ["--reveal"],
           "generate": ["--fresh", "--reveal"], "pack": ["--fresh", "--reveal"]}
KIT_SCORES = {"student-a": {"double": 100, "echo": 80, "negate": 0, "sum": 20},
              "student-b": {"double": 75, "echo": 65, "negate": 0, "sum": 10}}

# The tests share builds and runs, which several processes would each make anew.
pytestmark = pytest.mark.xdist_group("released")

# The machine decides these, so only their types must stay.
MEASURED = re.compile(r"\.(cpu_ms|wall_ms|memory_kib|suggested_limit_ms|isolation|slowest_accepted\.name)$")
# Words for people may improve and digests may be computed anew, but neither may become empty.
REWORDED = re.compile(r"\.(message|reason|compiler_output|stderr|repeat|digest|class_digest|output_digest|flags"
                      r"|Feedback comments|(findings|notes)\[\d+\]\.text|details\[\d+\])$")
# These lists may gain items. All others keep their length and order.
GROWING = re.compile(r"\.(findings|notes|checks|details)$")


def kind(value):
    return "number" if type(value) in (int, float) else type(value).__name__


def losses(old, new, path="", exact=False):
    """Where `new` lacks something that `old` has. With `exact`, even times and words must be the same."""
    if kind(old) != kind(new):
        return [f"{path}: {old!r} became {new!r}"]
    if isinstance(old, dict):
        # A busy machine can make any run come close to its limit.
        keys = [key for key in old if exact or key != "close"]
        return [loss for key in keys for loss in (
            losses(old[key], new[key], f"{path}.{key}", exact) if key in new else [f"{path}.{key} is gone"])]
    if isinstance(old, list):
        if GROWING.search(path) and not exact:
            return [f"{path}: nothing is like {item!r} in {new!r}" for item in old
                    if all(losses(item, other, f"{path}[0]") for other in new)]
        if len(old) != len(new):
            return [f"{path}: {len(old)} items became {len(new)}"]
        return [loss for i, pair in enumerate(zip(old, new)) for loss in losses(*pair, f"{path}[{i}]", exact)]
    if not exact and (MEASURED.search(path) or REWORDED.search(path) and (new or not old)):
        return []
    return [] if old == new else [f"{path}: {old!r} became {new!r}"]


def fields(value, path=""):
    """Every field with its type, for output whose values all depend on the machine or on wording."""
    if isinstance(value, dict):
        return {field for key, item in value.items() for field in fields(item, f"{path}.{key}")}
    if isinstance(value, list):
        return {f"{path}: list"}.union(*(fields(item, f"{path}[]") for item in value))
    return {f"{path}: {kind(value)}"}


def assert_same_table(old, new, exact=False):
    old, new = (list(csv.DictReader(text.lstrip("\ufeff").splitlines())) for text in (old, new))
    assert old and not losses(old, new, exact=exact)
    assert [column for column in new[0] if column in old[0]] == list(old[0])


def stored(folder):
    return json.loads((folder / "results.json").read_text())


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


@pytest.mark.parametrize("command", COMMANDS)
def test_every_flag_and_choice_is_still_offered(judge, command):
    old, new = OPTIONS[command], offered(judge, command)
    # The help leaves out the flags that a command ignores, so the parser is asked about those.
    for flag in IGNORED.get(command, []):
        assert "unknown option '--no-such-flag'" in judge(command, f"{flag}=1", "--no-such-flag", exit=2).stderr
        new["flags"][flag] = f"{flag}: 1 required" in judge(command, "--problems", "absent", flag, exit=2).stderr
    assert not losses(old["flags"], new["flags"])
    for flag, choices in old["choices"].items():
        assert set(choices) <= set(new["choices"][flag])
    assert "--no-such-flag" in judge(command, "--no-such-flag", exit=2).stderr


@pytest.mark.parametrize("name", PRINTED)
def test_a_call_ends_and_prints_as_it_did(judge, name):
    call, code = PRINTED[name]
    old, new = (WROTE / "printed" / name).read_text(), judge(*shlex.split(call), exit=code).stdout
    if name.endswith(".csv"):
        return assert_same_table(old, new)
    old, new = json.loads(old), json.loads(new)
    if name == "doctor.json":
        return assert_same_doctor(old, new)
    if name == "run-gradescope.json":
        for part in [old, *old["tests"]]:
            del part["output"]
        assert all(part["output"] for part in [new, *new["tests"]])
    assert not losses(old, new)


def assert_same_doctor(old, new):
    # The list is empty under an isolation that covers everything.
    assert fields(old) - {".not_covered[]: str"} <= fields(new)
    assert {check["name"] for check in old["isolations"]} <= {check["name"] for check in new["isolations"]}
    now = {language["id"]: language for language in new["languages"]}
    for language in old["languages"]:
        keys = ["name", "allowed", "status"] if language["allowed"] else ["name", "allowed"]
        assert not losses({key: language[key] for key in keys}, now[language["id"]])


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
