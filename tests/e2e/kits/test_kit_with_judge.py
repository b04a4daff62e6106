"""judge pack --with-judge, and the files with which a kit explains itself."""

import json
import os
import platform
import re
import shutil
import subprocess
import zipfile

import pytest

from harness import SUM_C, Judge, need, write_files

PROBLEM = {"problems/sum/problem.yaml": 'reference: sum.c\ntests: [{in: "1 2"}, {in: "918 273", hidden: true}]',
           "problems/sum/sum.c": "/* the reference */" + SUM_C,
           "problems/course.yaml": "only_languages: [c]\nencoding: koi8-r"}
LIBRARIES = f".judge/{platform.machine()}"


@pytest.fixture(scope="module")
def packed(tmp_path_factory, shared_cache):
    judge = Judge(tmp_path_factory.mktemp("course"), shared_cache)
    judge.write(PROBLEM)
    judge("pack", "--with-judge", "--out", "kit", exit=0)
    return judge.folder / "kit"


@pytest.fixture
def kit(packed, tmp_path):
    """A copy without run bits, as a zip or a Windows clone leaves it."""
    copy = shutil.copytree(packed, tmp_path / "my kit", copy_function=shutil.copyfile)
    write_files(copy, {"sum.c": SUM_C})
    yield copy
    shutil.rmtree(copy)


def shell(kit, command, **variables):
    env = {"PATH": os.environ["PATH"], "JUDGE_CACHE_DIR": str(kit.parent / "cache"), **variables}
    return subprocess.run(["/bin/sh", "-c", command], cwd=kit, env=env, capture_output=True, text=True, timeout=300)


def settings(path):
    return json.loads(path.read_text().split("\n", 1)[1])


def test_the_readmes_commands_lead_to_a_verdict(kit):
    readme = (kit / "README.md").read_text()
    command = re.search("\n(.* run .*)\n```", readme)[1]
    assert command == "./judge run sum.c" and "`sh judge` in place of `./judge`" in readme
    assert shell(kit, command).returncode == 126
    for working in (command.replace("./judge", "sh judge"), command):
        done = shell(kit, working)
        assert done.returncode == 0 and "AC accepted" in done.stdout, done.stderr


def test_it_takes_no_library_and_no_encoding_from_the_system(kit):
    write_files(kit, {"sum.c": SUM_C.encode("utf-16"), "russian.c": ("// Сумма" + SUM_C).encode("koi8-r")})
    done = shell(kit, "sh judge run sum.c && ./judge run russian.c", LD_DEBUG="files", LD_DEBUG_OUTPUT="loaded")
    assert done.returncode == 0, done.stdout + done.stderr
    started = [path for log in kit.glob("loaded.*") for path in re.findall("calling init: (.*)", log.read_text())]
    assert any(path.endswith(f"{LIBRARIES}/KOI8-R.so") for path in started)
    assert not [path for path in started if "/gconv/" in path]
    assert not [path for path in started if "libyaml" in path and LIBRARIES not in path]


def test_it_fits_in_15_megabytes(packed, tmp_path):
    with zipfile.ZipFile(tmp_path / "kit.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for path in packed.rglob("*"):
            archive.write(path)
    assert (tmp_path / "kit.zip").stat().st_size < 15_000_000


@pytest.mark.parametrize("system, advice", [("Linux riscv64", "no judge for riscv64"), ("Darwin arm64", "container")])
def test_another_machine_is_told_what_to_do_in_one_line(kit, system, advice):
    write_files(kit, {"bin/uname": f"#!/bin/sh\necho {system}\n"})
    (kit / "bin/uname").chmod(0o755)
    done = shell(kit, "/bin/sh judge run sum.c", PATH=f"{kit}/bin")
    assert done.returncode == 3 and advice in done.stderr and done.stderr.count("\n") == 1


def test_without_a_compiler_it_names_the_package(kit):
    (kit / "bin").mkdir()
    for tool in ("uname", "chmod"):
        (kit / "bin" / tool).symlink_to(shutil.which(tool))
    done = shell(kit, "/bin/sh judge run sum.c", PATH=f"{kit}/bin")
    assert done.returncode == 3 and "sudo apt-get install gcc" in " ".join(done.stdout.split())


def test_a_windows_clone_keeps_the_bytes_of_tests_and_judge(kit):
    need("git")
    done = shell(kit, "git init -q . && git add ."
                      " && git -c user.name=test -c user.email=test@example.org commit -qm kit"
                      " && git clone -q -c core.autocrlf=true . ../clone")
    assert done.returncode == 0, done.stderr
    clone = kit.parent / "clone"
    assert b"\r\n" in (clone / "sum.c").read_bytes()
    for name in ("judge", "problems/sum/tests/01.in", f"{LIBRARIES}/gconv-modules"):
        assert (clone / name).read_bytes() == (kit / name).read_bytes()


def test_the_editors_task_links_a_finding_to_its_line(kit):
    write_files(kit, {"sum.c": "int main(void) {\n  return undeclared;\n}\n"})
    task = settings(kit / ".vscode/tasks.json")["tasks"][0]
    words = [word.replace("${workspaceFolder}", str(kit)).replace("${file}", f"{kit}/sum.c") for word in task["args"]]
    lines = shell(kit, " ".join(f"'{word}'" for word in [task["command"], *words])).stdout.splitlines()
    place, message = (part["regexp"] for part in task["problemMatcher"]["pattern"])
    links = [(*found.groups(), re.match(message, after)[1])
             for line, after in zip(lines, lines[1:]) if (found := re.match(place, line))]
    assert [link[:2] for link in links] == [("sum.c", "2")] and "undeclared" in links[0][2]


def test_the_container_installs_the_courses_languages(packed):
    packages = settings(packed / ".devcontainer/devcontainer.json")["onCreateCommand"].split()
    assert "gcc" in packages and "default-jdk-headless" not in packages


def test_packing_again_keeps_other_architectures_and_the_instructors_files(judge, kit):
    judge.write(PROBLEM)
    write_files(kit, {"README.md": "Our course", ".judge/other/judge": "theirs", f"{LIBRARIES}/stale.so": ""})
    assert "README.md was not written by judge pack" in judge("pack", "--with-judge", "--out", kit, exit=0).stderr
    assert (kit / "README.md").read_text() == "Our course" and (kit / ".judge/other/judge").exists()
    assert not (kit / LIBRARIES / "stale.so").exists()
    write_files(kit, {"judge": "our own script"})
    assert "move it away" in judge("pack", "--with-judge", "--out", kit, exit=2).stderr


def test_paths_of_the_instructors_machine_are_named(judge):
    judge.write({**PROBLEM,
                 "problems/course.yaml": "languages: {c: {add_flags: -I/opt/course/include -I/usr/include}}"})
    warnings = judge("pack", "--out", "kit", exit=0).stderr
    assert "/opt/course/include" in warnings and "/usr/include" not in warnings
    assert "\njudge run sum.cpp\n" in (judge.folder / "kit/README.md").read_text()


@pytest.mark.parametrize("limits, warning", [("{memory: 1GiB}", "768 MB"), ("{time: 2min}", "10 minutes"), ("{}", "")])
def test_limits_beyond_gradescopes_defaults_are_named(judge, limits, warning):
    judge.write({**PROBLEM, "problems/sum/problem.yaml": f"{PROBLEM['problems/sum/problem.yaml']}\nlimits: {limits}"})
    said = judge("pack", "--gradescope", "--out", "staff", exit=0).stderr
    assert warning in said and ("Gradescope" in said) == bool(warning)


def test_classroom50_gets_whole_scores_and_no_zero_for_an_error(judge):
    judge.write({"problems/sum/problem.yaml": 'tests: [{in: "0 0", out: 0, points: 99.6}, {in: "1 2", out: 3}]',
                 "sum.py": "print(0)"})
    env = {"CLASSROOM": "cs1", "ASSIGNMENT": "sum", "USERNAME": "student-a", "SUBMISSION_TAG": "submit/1",
           "COMMIT_URL": "https://example.org/commit", "RELEASE_URL": "https://example.org/release"}
    command = "run", "sum.py", "--format", "classroom50"
    report = json.loads(judge(*command, env=env, exit=1).stdout)
    assert (report["schema"], report["owner"]) == ("classroom50/result/v1", "student-a")
    assert (report["score"], report["max-score"]) == (99, 100) and report["review"] == env["COMMIT_URL"]
    assert [(test["test-name"], test["passed"], test["score"]) for test in report["tests"]] == [("tests", False, 99)]
    assert "CLASSROOM" in judge(*command, env={**env, "CLASSROOM": ""}, exit=2).stderr

    judge.write({"problems/course.yaml": "languages: {python: {tool: no-such-python}}"})
    report = json.loads(judge(*command, env=env, exit=3).stdout)
    assert (report["max-score"], report["tests"]) == (0, [])
