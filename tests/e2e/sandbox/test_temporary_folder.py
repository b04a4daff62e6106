"""Each run has a temporary folder of its own, which is /tmp wherever the isolation can arrange that."""

import shutil
import tempfile
from pathlib import Path

from messages import Message, causes
from setups import BY_USER_ID, ISOLATED, under, verdicts

NAMESPACES, LANDLOCK = ISOLATED[:2], ISOLATED[2:]
RUNS_ITS_INPUT = "import os, sys\nfrom pathlib import Path\nexec(sys.stdin.read())\nprint('done')"
ON_SYSTEM_PYTHON = {"env": {"PATH": "/usr/bin"}}


def run_lines(site, lines, settings=""):
    site.problem([(line, "done") for line in lines], settings)
    site.write({"sum.py": RUNS_ITS_INPUT})
    return site.run("sum.py", "--jobs", "1", **ON_SYSTEM_PYTHON)


@under(*ISOLATED, BY_USER_ID)
def test_tmpdir_is_apart_from_the_working_folder_and_starts_empty(site):
    litter = ("os.chdir(os.environ['TMPDIR']); assert os.listdir() == []; os.makedirs('a/b'); Path('f').touch();"
              "os.symlink(Path.home(), 'l'); assert os.listdir('l') == []; os.chmod('a', 0o500); os.chmod('.', 0o500)")
    assert verdicts(run_lines(site, [litter, litter + " "])) == ["AC", "AC"]


@under(*NAMESPACES)
def test_tmp_is_private_and_what_the_judge_shows_in_it_cannot_be_changed(site):
    shown = Path(tempfile.mkdtemp(dir="/tmp"))
    try:
        (shown / "data").mkdir()
        (shown / "data/file").write_text("text")
        (shown / "other").write_text("secret")
        shown.chmod(0o777)
        own = f"{shown}-own"
        refused = [f"os.rename('{shown}', '/tmp/moved')", f"os.rename('{shown}/data', '{shown}/moved')",
                   f"open('{shown}/new', 'w')", f"open('{shown}/other')",
                   "import shutil; shutil.copy('/bin/true', '/tmp'); os.execv('/tmp/true', ['true'])"]
        lines = [f"open('{own}', 'x')", *[f"try: {line}\nexcept OSError: pass\nelse: 1 / 0" for line in refused],
                 f"open('{own}', 'x'); assert Path('{shown}/data/file').read_text() == 'text'"]
        result = run_lines(site, lines, f"languages: {{python: {{folders: {shown}/data}}}}")
        assert verdicts(result) == ["AC"] * len(lines), result["message"]
        assert not Path(own).exists()
    finally:
        shutil.rmtree(shown)


@under(*LANDLOCK)
def test_where_tmp_cannot_be_private_a_failure_to_write_there_is_a_doubt(site):
    path = f"/tmp/{site.folder.name}-own"
    lines = [f"open('{path}', 'w')", f"import subprocess; subprocess.run('echo >{path}', shell=True, check=True)"]
    for line, settings in zip(lines, ["", "limits: {processes: 4}"]):
        result = run_lines(site, [line], settings)
        assert result["held"] and result["score"] is None
        assert causes(result["tests"][0]) == [Message("uncaught-exception"), Message("no-private-tmp")]
    assert not Path(path).exists()


@under(NAMESPACES[1], LANDLOCK[1])
def test_the_bundled_answers_stay_unreadable_among_the_data_of_libraries(site):
    site.problem([("open /usr/share/data/file", "allowed"), ("open /usr/share/judge/answer", "denied")])
    site.write_attempt("read.c")
    prefix = site.after_mounting("mount -t tmpfs none /usr/share; mkdir /usr/share/data /usr/share/judge;"
                                 "echo 1 >/usr/share/data/file; echo 2 >/usr/share/judge/answer")
    assert verdicts(site.run("sum", prefix=prefix)) == ["AC", "AC"]


@under(*ISOLATED)
def test_a_temporary_file_can_be_moved_over_a_file_of_the_test(site):
    site.write({"problems/sum/problem.yaml": "tests: [{in: '', out: new, extra_files: [old.txt]}]",
                "problems/sum/old.txt": "old",
                "sum.py": "import shutil, tempfile\nwith tempfile.NamedTemporaryFile('w', delete=False) as file:\n"
                          "    file.write('new')\nshutil.copy2(file.name, 'old.txt')\nprint(open('old.txt').read())"})
    assert verdicts(site.run("sum.py")) == ["AC"]
