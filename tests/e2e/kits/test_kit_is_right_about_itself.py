"""A kit's README, packages and doctor say what its own problems need."""

import os
import random
import re
import shutil
import subprocess

import pytest

from harness import JUDGE, need, need_module, thorough

yaml = need_module("yaml")


def hand_in_the_reference(judge, problem):
    names = yaml.safe_load((judge.folder / f"kit/problems/{problem}/kit.yaml").read_text())["hand_in"]
    reference = judge.folder / "reference" / problem
    for name in names:
        if name.endswith("/"):
            shutil.copytree(reference, judge.folder / "kit" / name)
        else:
            [source] = [reference / name] if (reference / name).exists() else reference.iterdir()
            shutil.copy(source, judge.folder / "kit" / name)


@pytest.mark.parametrize("kinds", [
    ["call", "unit"],
    pytest.param(["io", "tool", "dialogue", "project", "command", "suite"], marks=thorough)])
def test_every_command_of_the_readme_works(judge, kinds):
    need("python3")
    for kind in kinds:
        language = ["--language", "python"] * (kind in ("call", "unit"))
        judge("new", f"lab-{kind}", "--kind", kind, *language, exit=0)
    judge("pack", "--out", "kit", exit=0)
    for kind in kinds:
        hand_in_the_reference(judge, f"lab-{kind}")
    kit = judge.folder / "kit"
    readme = (kit / "README.md").read_text()
    commands = "".join(re.findall(r"(?s)```sh\n(.*?)```", readme)).splitlines()
    assert len(commands) == 2 + 2 * len(kinds)
    for command in commands:
        done = subprocess.run(command, shell=True, cwd=kit, capture_output=True, text=True,
                              env={**judge.env, "PATH": f"{JUDGE.parent}:{os.environ['PATH']}"})
        assert done.returncode == 0, command + "\n" + done.stdout + done.stderr
    statements = re.findall(r"\(<(.*)>\)", readme)
    assert len(statements) == len(kinds) and all((kit / path).is_file() for path in statements)


def test_a_kit_installs_and_checks_only_what_its_problems_need(judge):
    need("python3")
    judge("new", "leap", "--kind", "unit", "--language", "python", exit=0)
    judge("pack", "--out", "kit", exit=0)
    kit = judge.folder / "kit"
    packages = (kit / "problems/packages.txt").read_text().splitlines()[-1]
    assert "python3-pytest" in packages.split() and "g++" not in packages.split()
    assert packages in (kit / ".devcontainer/devcontainer.json").read_text()
    record = kit / "problems/leap/kit.yaml"
    record.write_text(re.sub(r"python: [^}]*", "python: Python 2.7", record.read_text()))
    machine = judge.json("doctor", cwd=kit, exit=0)
    assert [(one["id"], one["course_version"]) for one in machine["languages"]] == [("python", "Python 2.7")]
    assert {one["package"] for one in machine["frameworks"]} <= {"python3-pytest", "python3"}


@thorough
def test_a_repository_that_ignores_libraries_keeps_the_kits_own(judge):
    need("git")
    judge.write({"problems/p/problem.yaml": "tests: [{in: '1', out: '1', extra_files: noise.so}]",
                 "problems/p/noise.so": random.Random(1).randbytes(3 << 20), "kit/.gitignore": "*.so\n*.so.*\n*.ans\n"})
    judge.write({f"problems/p/attachments/{n}.bin": random.Random(n).randbytes(3 << 20) for n in (2, 3)})
    assert "Classroom 50 takes at most 10 MiB" in judge("pack", "--with-judge", "--out", "kit", exit=0).stderr
    ignored = subprocess.run("git init -q && git status --ignored --porcelain", shell=True, cwd=judge.folder / "kit",
                             capture_output=True, text=True, check=True).stdout
    assert "problems/" in ignored and "!!" not in ignored


@thorough
def test_a_fresh_kit_holds_no_work_and_its_commands_suit_an_essay_and_a_script(judge):
    judge("new", "lab", "--kind", "command", exit=0)
    judge.write({"problems/essay/problem.yaml": "required_files: [essay.md]\ntests: [{manual: Clarity, points: 10}]"})
    judge("pack", "--with-judge", "--out", "kit", exit=0)
    kit = judge.folder / "kit"
    checked = judge.json("check", cwd=kit, exit=1)
    assert [(one["verdict"], one["score"]) for one in checked["results"]][1] == ("MISSING", 0)
    assert (checked["results"][0]["verdict"], checked["notes"]) == ("MISSING", [])
    shown = subprocess.run(["sh", "judge", "show", "essay"], cwd=kit, env=judge.env, capture_output=True, text=True)
    assert "10 points, which a person gives." in shown.stdout and "  ./judge run essay.md" in shown.stdout
    judge.write({"kit/essay.md": "Loops repeat.", "kit/words.sh": "echo mine"})
    assert "nothing to run" in judge("run", "essay.md", cwd=kit, exit=0).stdout
    assert "a person marks it" in judge("check", cwd=kit, exit=1).stdout
    assert "write -p lab" in judge("check", "lab", cwd=kit, exit=2).stderr
    assert "gdb" not in judge("run", "words.sh", "--debug", "debug", cwd=kit, exit=1).stderr
    assert subprocess.check_output(["sh", "debug/run.sh"], cwd=kit, text=True) == "mine\n"
