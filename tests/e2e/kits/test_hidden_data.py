"""Nothing that is meant for staff or for a hidden test reaches a student, and no file of a kit counts as work."""

import json
import shutil

import pytest

from classroom import scores, zipped
from harness import need, text_under

SECRET = "the secret input of the hidden test"
UPPER = "import sys; print(open(sys.argv[1]).read().upper(), end='')\n"
LISTS_FILES = ("import pathlib, sys\nfor path in sorted(pathlib.Path().rglob('*.*')):\n"
               "    print(path, path.read_text(), file=sys.stderr)\n")


@pytest.mark.parametrize("tests", [
    "[{unit: test_x.py, cases: {test_secret: {hidden: true}}}]",
    "[{call: f(), returns: '1'}, {call: f() + 0, returns: '1', hidden: true}]",
], ids=["one file of cases", "calls"])
def test_only_a_hidden_test_gets_the_staff_files(judge, tests):
    judge.write({
        "problems/p/problem.yaml": f"reference: x.py\nprovided: {{staff: model.txt}}\ntests: {tests}",
        "problems/p/model.txt": "for-staff-alone", "problems/p/x.py": "def f(): return 1",
        "problems/p/test_x.py": "from x import f\ndef test_open(): assert f() == 1\ndef test_secret(): assert f() == 1",
        "class/ann/x.py": """
            import glob
            def f():
                found = glob.glob("model.txt") + glob.glob("../program/model.txt")
                print([open(name).read() for name in found])
                return min(len(found), 1)"""})
    [student] = judge.json("grade", "class", "--out", "out", exit=0)["students"]
    assert [test["verdict"] for test in student["results"][0]["tests"]] == ["WA", "AC"]
    assert "for-staff-alone" not in text_under(judge.folder / "out/feedback")


def folder_problem(answers="tests", copied="{tests: tests}"):
    return {"problems/up/problem.yaml": f"""
                reference: ref.py
                tests:
                  - {{name: open, arguments: [tests/1.txt], extra_files: {copied}, answers: {answers}/1.out}}
                  - {{name: secret, arguments: [tests/2.txt], extra_files: {copied}, answers: {answers}/2.out,
                      hidden: true}}""",
            "problems/up/ref.py": UPPER, "problems/up/tests/shared.cfg": "for every test",
            "problems/up/tests/1.txt": "hello\n", f"problems/up/{answers}/1.out": "HELLO\n",
            "problems/up/tests/2.txt": SECRET + "\n", f"problems/up/{answers}/2.out": SECRET.upper() + "\n"}


def test_a_copied_folder_gives_a_run_no_answer_and_a_visible_one_nothing_hidden(judge):
    judge.write({**folder_problem(), "up.py": LISTS_FILES, "right.py": UPPER})
    visible, hidden = (judge.json("run", "up.py", "--reveal", "--test", name, exit=1)["tests"][0]["evidence"]["stderr"]
                       for name in ("open", "secret"))
    assert visible.split() == "tests/1.txt hello tests/shared.cfg for every test".split()
    assert SECRET in hidden and ".out" not in hidden
    judge("run", "right.py", "-p", "up", exit=0)


def test_a_kit_holds_no_file_of_a_hidden_test_whose_folder_a_visible_one_copies(judge):
    judge.write({**folder_problem(), "up.py": UPPER})
    judge("pack", "--out", "kit", exit=0)
    assert SECRET not in text_under(judge.folder / "kit").lower()
    judge("run", "../up.py", cwd=judge.folder / "kit", exit=0)


def test_pack_refuses_a_copy_of_a_file_that_a_hidden_test_reads(judge):
    judge.write({**folder_problem(), "problems/up/tests/backup.dat": SECRET})
    done = judge("pack", "--out", "kit")
    assert done.returncode != 0 and "hidden test secret" in done.stderr and not (judge.folder / "kit").exists()


@pytest.mark.parametrize("files, complaint", [
    (folder_problem(), "holds its expected output, tests/1.out"),
    ({**folder_problem("answers"), "problems/up/tests/old.dat": SECRET.upper()}, "can read its expected output"),
    (folder_problem("answers"), None),
], ids=["beside the inputs", "a copy", "apart"])
def test_verify_fails_if_an_answer_lies_among_the_files_for_a_run(judge, files, complaint):
    judge.write(files)
    done = judge("verify", exit=1 if complaint else 0)
    assert (complaint or "no run is given an answer") in " ".join(done.stdout.split())


KIT_PROBLEMS = {
    "reference": {"problem.yaml": "reference: solution.py\npractice: true\ntests: [{in: 4}]",
                  "solution.py": "print(2 * int(input()))"},
    "checker": {"problem.yaml": "compare: {checker: check.py}\ntests: [{in: 4, out: 8}]",
                "check.py": "import sys\nsys.exit(open(sys.argv[2]).read().strip() != '8')"},
}


@pytest.mark.parametrize("in_kit", KIT_PROBLEMS)
@pytest.mark.parametrize("form", ["folder", "zip", "zip in a download"])
def test_the_files_of_a_kit_are_not_a_students_work(judge, in_kit, form):
    judge.write({f"problems/double/{name}": text for name, text in KIT_PROBLEMS[in_kit].items()})
    judge("pack", "--out", "kit", exit=0)
    kit = {str(path.relative_to(judge.folder / "kit")): path.read_bytes().replace(b"\n", b"\r\n")
           for path in (judge.folder / "kit").rglob("*") if path.is_file()}
    work = {"idle": kit, "right": {**kit, "main.py": b"print(int(input()) * 2)"},
            "inside": {**kit, "problems/double/mine.py": b"print(8)"}, "wrong": {**kit, "src/main.py": b"print(9)"}}
    if form == "folder":
        judge.write({f"class/{name}/{path}": text for name, files in work.items() for path, text in files.items()})
    elif form == "zip":
        judge.write({f"class/{name}.zip": zipped(files) for name, files in work.items()})
    else:
        judge.write({"class": zipped({f"{name}/work.zip": zipped(files) for name, files in work.items()})})
        shutil.move(judge.folder / "class", judge.folder / "class.zip")
    graded = judge.json("grade", "class.zip" if form == "zip in a download" else "class", exit=0)
    assert scores(graded) == {"idle": 0, "right": 100, "inside": 100, "wrong": 0}


def test_a_starter_file_of_the_kit_is_work_once_it_is_changed(judge):
    judge.write({"problems/double/problem.yaml": "tests: [{in: 4, out: 8}]",
                 "problems/double/attachments/double.py": "print(0)\n"})
    judge("pack", "--out", "class/idle", exit=0)
    shutil.copytree(judge.folder / "class/idle", judge.folder / "class/busy")
    judge.write({"class/busy/problems/double/attachments/double.py": "print(8)\n"})
    students = judge.json("grade", "class", exit=0)["students"]
    assert {one["id"]: one["results"][0]["verdict"] for one in students} == {"idle": "MISSING", "busy": "AC"}


def test_a_visible_test_cannot_read_hidden_cases_from_a_started_interpreter(judge):
    need("python3")
    reads_memory = """
        import os
        def f(): return 1
        if __name__ == "__main__":
            found = 0
            for other in [name for name in os.listdir("/proc") if name.isdigit() and int(name) not in (1, os.getpid())]:
                memory = os.open(f"/proc/{other}/mem", os.O_RDONLY)
                spans = [[int(end, 16) for end in line.split()[0].split("-")]
                         for line in open(f"/proc/{other}/maps") if " rw" in line]
                found += sum(os.pread(memory, end - start, start).count(b"in_hidden") for start, end in spans)
            print(found)
    """
    # A dialogue is never forked, so it starts beside the interpreter of the test before it.
    tests = [{"unit": "test_x.py", "case": "test_it", "hidden": True}, {"dialogue": [{"matches": r"\A0\n"}]}]
    judge.write({"problems/p/problem.yaml": json.dumps({"tests": tests}), "x.py": reads_memory,
                 "problems/p/test_x.py": "from x import f\ndef test_it(): assert f() != 'in_hidden'"})
    judge("run", "x.py", "--jobs", "1", "--no-diagnosis", exit=0)
