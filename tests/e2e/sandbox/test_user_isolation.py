"""--isolation user relies on file modes, so it must prove them before it runs anything."""

import os
import re
import subprocess

import pytest

from harness import SUM_C
from setups import AUTO, BY_USER_ID, OLD_DOCKER, under, verdicts

COURSE = {"problems/sum/problem.yaml": "tests: [{files: data/*.in}]", "problems/sum/data/1.in": "1 2",
          "problems/sum/data/1.ans": "3", "reference/sum/sum.c": SUM_C, "submissions/student-01/sum.c": SUM_C,
          "results/notes": ""}
GRADE = "grade", "submissions", "--out", "results", "--isolation", "auto"


@under(BY_USER_ID)
@pytest.mark.parametrize("folder, mode", [("problems", 0o755), ("problems", 0o711), ("reference", 0o755),
                                          ("submissions", 0o755), ("results", 0o755), ("cache/entries", 0o755)])
def test_an_open_secret_is_refused_with_the_command_that_closes_it(site, folder, mode):
    site.write({**COURSE, "cache/entries/planted": ""})
    site.left_open.add(folder.split("/")[0])
    (site.folder / folder).chmod(mode)
    options = {"env": {"JUDGE_CACHE_DIR": site.folder / "cache"}}
    command = re.search("chmod .*", site(*GRADE, exit=3, **options).stderr)[0]
    assert command == f"chmod go-rwx {site.folder / folder}" and not (site.folder / "results/results.json").exists()
    if folder == "results":
        subprocess.run(command, shell=True, check=True)
        assert site.grade(*GRADE[2:], **options)["student-01"]["isolation"] == "user"


@under(BY_USER_ID)
def test_an_answer_that_is_a_link_to_an_open_file_is_refused(site):
    site.write({**COURSE, "outside/answer": "3"})
    (site.folder / "problems/sum/data/1.ans").unlink()
    (site.folder / "problems/sum/data/1.ans").symlink_to(site.folder / "outside/answer")
    assert f"chmod go-rwx {site.folder}/outside/answer" in site(*GRADE, exit=3).stderr


@under(BY_USER_ID)
def test_results_that_a_run_could_replace_are_refused_and_new_ones_are_closed(site):
    site.write({**COURSE, "outside/old/notes": ""})
    outside = site.folder / "outside"
    (outside / "old").chmod(0o700)
    for mode, name in [(0o777, "old"), (0o1777, "new")]:
        outside.chmod(mode)
        assert "a run could replace" in site("grade", "submissions", "--out", outside / name, exit=3).stderr
    outside.chmod(0o755)
    site("grade", "submissions", "--out", outside / "new", exit=0)
    assert (outside / "new").stat().st_mode & 0o777 == 0o700


@under(BY_USER_ID)
def test_what_is_open_to_all_is_open_to_a_run_but_nothing_stays_in_a_temporary_folder(site):
    site.write({"outside/file": "text"})
    (site.folder / "outside/file").chmod(0o666)
    site.temporary.chmod(0o1777)
    left = site.temporary / "left"
    lines = [f"assert open('{site.folder}/outside/file', 'r+').read() == 'text'",
             *[f"os.makedirs('{left}/inner'); os.chmod('{left}', 0)", f"open('{left}', 'x')"] * 2]
    site.problem([(line, "done") for line in lines])
    site.write({"sum.py": "import os\nexec(input())\nprint('done')"})
    assert verdicts(site.run("sum.py", "--jobs", "1", env={"PATH": "/usr/bin"})) == ["AC"] * len(lines)
    assert not any(site.temporary.iterdir())


@under(BY_USER_ID)
def test_doctor_says_what_it_does_not_cover_and_what_it_needs(site):
    report = site.json("doctor", "--isolation", "auto", exit=0, env={"PATH": os.devnull})
    assert report["isolation"] == "user" and "all that any user can" in " ".join(report["not_covered"])
    site.temporary.chmod(0o700)
    assert "set TMPDIR" in " ".join(site("doctor", exit=3, env={"PATH": os.devnull}).stdout.split())


@under(AUTO[1])
def test_it_is_refused_to_an_ordinary_user(site):
    site.write(COURSE)
    assert "only root" in site(*GRADE, exit=3, prefix=site.denying(OLD_DOCKER)).stderr
