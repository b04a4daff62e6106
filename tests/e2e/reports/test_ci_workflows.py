"""The shell steps of the CI files in docs/ci, run as the services run them, with a stand-in for apt-get."""

import functools
import http.server
import json
import os
import shutil
import subprocess
import threading

import pytest

from harness import JUDGE, ROOT, SUM_C, Judge, need, need_module, thorough, write_files

yaml = need_module("yaml")

TEMPLATES = ROOT / "docs/ci"
INSTALL = "bash .ci/install-judge.sh"
PROBLEM = """
    reference: sum.c
    tests: [{in: "1 2", sample: true}, {in: "-5 2"}, {in: "918273 1", hidden: true}]
"""
WRONG_C = SUM_C.replace("a + b", "a * b")
SERVICES = pytest.mark.parametrize("service", ["github", "gitlab"])


class Repository:
    def __init__(self, folder, cache):
        self.folder = folder
        self.installed = folder / ".installed.deb"
        write_files(folder, {
            ".ci/install-judge.sh": (TEMPLATES / "install-judge.sh").read_bytes(),
            ".bin/sudo": '#!/bin/sh\nexec "$@"\n',
            ".bin/apt-get": f'#!/bin/sh\nfor word; do case $word in *.deb) cp "$word" {self.installed};; esac; done\n',
            ".given.deb": "given",
        })
        for stand_in in (folder / ".bin").iterdir():
            stand_in.chmod(0o755)
        self.env = {**Judge(folder, cache).env, "PATH": f"{folder}/.bin:{JUDGE.parent}:{os.environ['PATH']}",
                    "JUDGE_SOURCE": ".given.deb", "no_proxy": "127.0.0.1"}

    def shell(self, script, **variables):
        return subprocess.run(["bash", "-eo", "pipefail", "-c", script], cwd=self.folder, env={**self.env, **variables},
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8")

    def run_pipeline(self, name):
        """Each step or job in a shell of its own, until one fails."""
        document = yaml.safe_load((TEMPLATES / f"{name}.yml").read_text())
        if "jobs" in document:
            scripts = [step["run"] for step in document["jobs"]["judge"]["steps"] if "run" in step]
        else:
            jobs = [{**document.get("default", {}), **job} for job in document.values() if "script" in job]
            scripts = ["\n".join(job["before_script"] + job["script"]) for job in jobs]
        done = self.shell("\n".join(f"(\n{script}\n)" for script in scripts))
        assert self.installed.read_text() == "given" if "course" in name else not self.installed.exists()
        return done


@pytest.fixture
def repository(tmp_path, shared_cache):
    return Repository(tmp_path / "repository", shared_cache)


@SERVICES
def test_a_course_is_verified_packed_and_graded(repository, service):
    write_files(repository.folder, {"problems/sum/problem.yaml": PROBLEM, "problems/sum/sum.c": SUM_C,
                                    "hand-ins/right/sum.c": SUM_C, "hand-ins/wrong/sum.c": WRONG_C})
    done = repository.run_pipeline(f"{service}-course")
    assert done.returncode == 0, done.stdout
    students = json.loads((repository.folder / "results/results.json").read_text())["students"]
    assert [student["score"] for student in students] == [100, 0]
    assert (repository.folder / "kit/problems/sum/problem.yaml").exists()

    write_files(repository.folder, {"problems/sum/problem.yaml": PROBLEM.replace('"-5 2"', '"-5 2", out: "7"')})
    assert repository.run_pipeline(f"{service}-course").returncode != 0


@SERVICES
def test_a_student_is_judged_on_the_kit(repository, judge, service):
    judge.write({f"problems/{name}/{file}": text for name in ("add", "sum")
                 for file, text in (("problem.yaml", PROBLEM), ("sum.c", SUM_C))})
    judge("pack", "--with-judge", "--out", "kit", exit=0)
    shutil.copytree(judge.folder / "kit", repository.folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
    repository.env.update(JUDGE_SOURCE="", PATH=repository.env["PATH"].replace(f"{JUDGE.parent}:", ""))
    assert repository.run_pipeline(f"{service}-student").returncode == 1

    write_files(repository.folder, {"src/Add (2).c": WRONG_C, "sum.c": SUM_C})
    done = repository.run_pipeline(f"{service}-student")
    assert (done.returncode, "wrong answer" in done.stdout) == (1, True)

    write_files(repository.folder, {"src/Add (2).c": SUM_C})
    assert repository.run_pipeline(f"{service}-student").returncode == 0


@thorough
def test_a_pull_request_is_judged_on_the_problems_of_its_base(repository, judge):
    judge.write({"problems/sum/problem.yaml": PROBLEM, "problems/sum/sum.c": SUM_C})
    judge("pack", "--with-judge", "--out", "kit", exit=0)
    shutil.copytree(judge.folder / "kit", repository.folder, dirs_exist_ok=True)
    write_files(repository.folder, {"sum.c": WRONG_C, "problems/sum/problem.yaml": "tests: [{in: 2 2, out: 4}]",
                                    "judge": "exit 0", ".base/judge": "exit 0"})
    steps = yaml.safe_load((TEMPLATES / "github-pull-request.yml").read_text())["jobs"]["judge"]["steps"]
    script = "\n".join(step.get("run") or f"cp -r {judge.folder}/kit {step['with']['path']}" for step in steps[1:])
    done = repository.shell(script, GITHUB_STEP_SUMMARY=str(judge.folder / "summary"))
    assert done.returncode == 1 and "::error file=sum.c" in done.stdout
    assert "wrong answer" in (judge.folder / "summary").read_text()


def test_installing_names_the_variable_that_is_missing(repository):
    done = repository.shell(INSTALL, JUDGE_SOURCE="")
    assert done.returncode != 0 and "JUDGE_SOURCE: set this CI variable" in done.stdout


def test_installing_from_a_url(repository, tmp_path):
    need("curl")
    write_files(tmp_path, {"site/judge.deb": "downloaded"})
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path / "site")
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        site = f"http://127.0.0.1:{server.server_port}"
        codes = [repository.shell(INSTALL, JUDGE_SOURCE=f"{site}/{name}").returncode
                 for name in ("absent.deb", "judge.deb?v=1")]
        server.shutdown()
    assert codes[0] != 0 and codes[1] == 0
    assert repository.installed.read_text() == "downloaded"


def test_installing_from_git_builds_each_commit_once(repository, tmp_path):
    need("git")
    write_files(repository.folder, {
        "source/quickstart": f'#!/bin/sh\ncat "${{0%/*}}/version" >>{tmp_path}/builds\n',
        ".bin/cpack": f'#!/bin/sh\nmkdir "$4" && tail -n 1 {tmp_path}/builds >"$4/judge.deb"\n',
    })
    made = repository.shell("""
        chmod +x source/quickstart .bin/cpack; cd source; git init -q
        for version in v1 v2; do
          echo $version >version; git add .; git -c user.name=test -c user.email=test@example.org commit -qm $version
          git tag $version
        done""")
    assert made.returncode == 0, made.stdout
    for ref, version in (("#v1", "v1\n"), ("#v1", "v1\n"), ("", "v2\n")):
        done = repository.shell(INSTALL, JUDGE_SOURCE=(repository.folder / "source").as_uri() + ref)
        assert done.returncode == 0, done.stdout
        assert repository.installed.read_text() == version
    assert (tmp_path / "builds").read_text() == "v1\nv2\n"
