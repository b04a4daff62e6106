"""A tiny course and downloads to go with it, for the tests of `judge grade`."""

import csv
import io
import subprocess
import zipfile

from harness import need, unavailable

RIGHT = '#include <stdio.h>\nint main(void) { int a, b; scanf("%d %d", &a, &b); printf("%d\\n", a + b); }\n'
HALF = RIGHT.replace("a + b", "a * b")
WRONG = RIGHT.replace("a + b", "-1")

SUM = {"problems/sum/problem.yaml": 'tests:\n- {name: same, in: "2 2", out: "4"}\n- {name: odd, in: "1 2", out: "3"}\n'}
PRODUCT = {"problems/product/problem.yaml": 'tests:\n- {name: one, in: "2 3", out: "6"}\n'}


def need_user_namespaces():
    need("unshare")
    if subprocess.run(["unshare", "-rnpf", "--mount-proc", "true"], capture_output=True).returncode != 0:
        unavailable("this machine denies user namespaces")


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    """Keys are names, or ZipInfo objects."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", compression) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def grade_zip(judge, files, *arguments, exit=0):
    judge.write({"class.zip": zipped(files)})
    return judge.json("grade", "class.zip", *arguments, exit=exit)


def by_id(result):
    return {student["id"]: student for student in result["students"]}


def scores(result):
    return {student["id"]: student["score"] for student in result["students"]}


def verdicts_by_test(result):
    return {test["name"]: test["verdict"] for test in result["tests"]}


def notes(student, flag=True):
    return " ".join(note["text"] for note in student["notes"] if note["flag"] == flag)


def note_kinds(student, flag=True):
    return [note["kind"] for note in student["notes"] if note["flag"] == flag]


def ignored(result, field="reason"):
    return {entry["path"]: entry[field] for entry in result["ignored"]}


def rows(text, **dialect):
    return list(csv.DictReader(io.StringIO(text), **dialect))


def without(value, *keys):
    if isinstance(value, dict):
        return {key: without(item, *keys) for key, item in value.items() if key not in keys}
    return [without(item, *keys) for item in value] if isinstance(value, list) else value


def lasting(result):
    """All that two gradings of the same class must agree on."""
    return without(result, "cpu_ms", "wall_ms", "memory_kib", "changes")


def files_below(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
