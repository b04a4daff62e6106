"""judge pack --gradescope, tested by running the zip's scripts in a folder that stands for /autograder."""

import json
import os
import shutil
import subprocess

import pytest

from autograder import Autograder
from harness import ROOT, Judge, need, unavailable
from maximum_problem import RIGHT, maximum, maximum_problem


@pytest.fixture(scope="module")
def archive(tmp_path_factory, shared_cache):
    judge = Judge(tmp_path_factory.mktemp("course"), shared_cache)
    files = maximum_problem()
    files["problems/max/problem.yaml"] = files["problems/max/problem.yaml"].replace("open", "公开")
    judge.write({**files, "problems/course.yaml": "only_languages: [c]"})
    judge("pack", "--gradescope", "--out", "staff", exit=0)
    return judge.folder / "staff/max-autograder.zip"


@pytest.fixture
def autograder(tmp_path, archive):
    unpacked = Autograder(tmp_path, archive)
    done = unpacked.script("source/setup.sh")
    assert done.returncode == 0, done.stderr
    yield unpacked
    shutil.rmtree(tmp_path / "source")


def test_hidden_tests_count_and_stay_hidden(autograder):
    assert autograder.grade({"answer.c": RIGHT})["score"] == 100
    results = autograder.grade({"answer.c": maximum(also='if (n == 30) printf("echo"), fputs("echo", stderr);')})
    assert results["score"] == 70 and "echo" not in json.dumps(results)


def test_a_submission_cannot_read_a_hidden_answer(autograder):
    answer = autograder.root / "source/problems/max/tests/secret/01.ans"
    assert answer.exists()
    assert autograder.grade({"answer.c": maximum(also=f'if (fopen("{answer}", "r")) best++;')})["score"] == 100


def test_it_grades_in_docker_on_an_old_kernel_and_keeps_its_files_closed(archive, open_folder, tmp_path):
    if os.geteuid() != 0:
        unavailable("the tests do not run as root")
    source = ROOT / "tests/data/pitfalls/helpers/deny.c"
    subprocess.run(["gcc", "-o", tmp_path / "deny", source, "-lseccomp"], check=True)
    autograder = Autograder(open_folder, archive)
    assert autograder.script("source/setup.sh").returncode == 0
    paths = ["source/problems/max/tests/secret/01.ans", "results/results.json", "submission/answer.c"]
    prying = maximum(also="".join(f'if (fopen("{open_folder / path}", "r")) best++;' for path in paths))
    old_docker = [tmp_path / "deny", "namespaces,mounts,new-calls"]
    assert autograder.grade({"answer.c": prying}, prefix=old_docker)["score"] == 100
    assert all((open_folder / path).exists() for path in paths)


def test_a_students_fault_is_a_zero(autograder):
    assert autograder.grade({"essay.pdf": b""})["score"] == 0
    assert autograder.grade({"answer.c": "int main( {"})["score"] == 0


def test_a_doubt_is_no_zero(autograder):
    for files in ({"essay.pdf": b"%PDF"}, {"answer.c": b'int main(void) { return "\xf6"[0]; }'}):
        report = autograder.grade(files)
        assert "score" not in report and report["tests"][0]["name"] == "NOT GRADED: held for the course staff"


@pytest.mark.parametrize("file, old, new", [
    ("problems/max/problem.yaml", "limits", "limit"),
    ("problems/course.yaml", "schema: 1", "languages: {c: {tool: no-such-compiler}}"),
    ("judge", "exec \"$folder/loader", "exec \"$folder/missing"),
    ("settings.sh", "isolation=auto", "isolation=landlock; export JUDGE_LANDLOCK_ABI=0")])
def test_the_judges_fault_gives_no_score(autograder, file, old, new):
    autograder.edit(file, old, new)
    results = autograder.grade({"answer.c": RIGHT}, exit=3)
    assert "score" not in json.dumps(results) and "course staff" in results["output"]
    assert [test["name"] for test in results["tests"]] == ["NOT GRADED: the judge failed"]


def test_setup_installs_what_is_missing_and_fails_if_it_still_is(autograder):
    assert not (autograder.root / "apt.log").exists()
    autograder.edit("settings.sh", "tools=( gcc", "tools=( no-such-compiler")
    done = autograder.script("source/setup.sh")
    assert done.returncode == 1 and "no-such-compiler" in done.stderr
    assert (autograder.root / "apt.log").read_text().split()[-1] == "gcc"


def test_the_judge_takes_no_library_from_the_system(autograder):
    library = autograder.root / "source/.judge" / os.uname().machine
    listing = subprocess.check_output([library / "loader", "--library-path", library, "--list", library / "judge"])
    found = [line.split()[2] for line in listing.decode().splitlines() if "=>" in line]
    assert len(found) > 5 and all(path.startswith(str(library)) for path in found)


def test_the_scripts_pass_shellcheck(autograder):
    need("shellcheck")
    subprocess.run(["shellcheck", "setup.sh", "run_autograder", "judge"], cwd=autograder.root / "source", check=True)


def test_the_zip_and_a_kit_never_share_a_folder(judge):
    judge.write({**maximum_problem(), "staff/max-autograder.zip": b""})
    assert "hidden tests" in judge("pack", "--out", "staff", exit=2).stderr
    judge("pack", "--out", "kit", exit=0)
    assert "hidden tests" in judge("pack", "--gradescope", "--out", "kit", exit=2).stderr


@pytest.mark.parametrize("folder", ["lab[1]", "lab\\1"])
def test_the_zip_is_found_in_a_folder_whose_name_looks_like_a_pattern(judge, folder):
    judge.write({**maximum_problem(), f"{folder}/max-autograder.zip": b""})
    assert "hidden tests" in judge("pack", "--out", folder, exit=2).stderr
