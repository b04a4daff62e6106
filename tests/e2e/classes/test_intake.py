"""Downloads as LMSs make them, and hand-ins as students make them."""

import gzip
import io
import os
import stat
import subprocess
import tarfile
import zipfile

import pytest

from classroom import HALF, PRODUCT, RIGHT, SUM, WRONG, by_id, grade_zip, ignored, note_kinds, notes, scores, zipped
from harness import need


@pytest.fixture(autouse=True)
def course(judge):
    judge.write(SUM)


def tarred(*members):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        for name, content, fields in members:
            member = tarfile.TarInfo(name)
            for key, value in {"size": len(content), **fields}.items():
                setattr(member, key, value)
            archive.addfile(member, io.BytesIO(content.encode()))
    return buffer.getvalue()


def tar_that_claims(size):
    member = tarfile.TarInfo("student-01/zeros")
    member.size = size
    return gzip.compress(member.tobuf(tarfile.GNU_FORMAT) + bytes(1 << 20))


def test_canvas(judge):
    result = grade_zip(judge, {
        "studenta_4211_90001_sum.c": RIGHT,
        "student_b_LATE_4212_90002_sum-1.c": HALF,
        "学生_2024_4213_90003_my hw.c": RIGHT,
        "studentd_4214_90004_20240001_1_hw.c": WRONG,
        "LATE_anon_4215_90005_sum.zip": zipped({"project/main.c": RIGHT}),
        "studentf_4216_text.html": "<p>see mail</p>",
    })
    assert result["layout"] == "canvas"
    assert scores(result) == {"4211": 100, "4212": 50, "4213": 100, "4214": 0, "4215": 100, "4216": None}
    students = by_id(result)
    assert {id for id, student in students.items() if student["late"]} == {"4212", "4215"}
    assert (students["4212"]["name"], students["4213"]["name"]) == ("student_b", "学生_2024")
    assert [(note["kind"], note["values"]["file"]) for note in students["4216"]["notes"] if note["flag"]] == [
        ("file-not-graded", "text.html")]


@pytest.mark.parametrize("joint", ["_/", "/", "_"])
def test_moodle_keeps_two_students_with_one_name_apart(judge, joint):
    result = grade_zip(judge, {
        f"Assignment 1/Student A_11_assignsubmission_file{joint}sum.c": RIGHT,
        f"Assignment 1/Student A_12_assignsubmission_file{joint}sum.c": HALF,
    }, "--out", "out")
    assert (result["layout"], scores(result)) == ("moodle", {"11": 100, "12": 50})
    assert [student["name"] for student in result["students"]] == ["Student A", "Student A"]
    assert sorted(os.listdir(judge.folder / "out/feedback")) == ["11.html", "12.html"]


def test_blackboard_grades_the_last_attempt(judge):
    result = grade_zip(judge, {
        "Lab_1_s_01_attempt_2026-03-01-10-00-00_sum.c": RIGHT,
        "Lab_1_s_01_attempt_2026-03-02-09-00-00_sum.c": HALF,
        "Lab_1_s_01_attempt_2026-03-02-09-00-00.txt": "Name: Student A (s_01)\r\nAssignment: Lab_1\r\n",
        "Lab_1_s_02_attempt_2026-03-01-10-00-00_sum.c": RIGHT,
    })
    assert (result["layout"], scores(result)) == ("blackboard", {"s_01": 50, "s_02": 100})
    student = by_id(result)["s_01"]
    assert (student["name"], student["handed_in"]) == ("Student A", "2026-03-02T09:00:00")
    assert ignored(result, "kind")["Lab_1_s_01_attempt_2026-03-01-10-00-00_sum.c"] == "earlier-attempt"


def test_gradescope_with_a_group_and_several_documents(judge):
    metadata = """---
submission_1:
  :submitters:
  - {":name": Student A, ":sid": '007', ":email": a@example.org}
  - :name: Student B
    :sid:
    :email: b@example.org
  :created_at: 2026-03-01 23:30:00.000000000 -08:00
---
submission_2:
  :submitters:
  - :name: Student C
    :sid: 9
"""
    result = grade_zip(judge, {
        "assignment_5_export/submission_metadata.yml": metadata,
        "assignment_5_export/submission_1/sum.c": RIGHT,
        "assignment_5_export/submission_3/sum.c": HALF,
    })
    assert scores(result) == {"007": 100, "b@example.org": 100, "9": 0, "submission_3": 50}
    assert by_id(result)["007"]["handed_in"] == "2026-03-02T07:30:00+00:00"
    assert "submitter-unknown" in note_kinds(by_id(result)["submission_3"])


def test_git_clones(judge):
    judge.write({
        "clones/hw-1-alpha/.git/hooks/x.c": WRONG, "clones/hw-1-alpha/src/main.c": RIGHT,
        "clones/hw-1-beta-2/.git/HEAD": "x", "clones/hw-1-beta-2/sum.c": HALF,
    })
    result = judge.json("grade", "clones", exit=0)
    assert (result["layout"], scores(result)) == ("git", {"hw-1-alpha": 100, "hw-1-beta-2": 50})
    assert [student["name"] for student in result["students"]] == ["alpha", "beta-2"]


@pytest.mark.parametrize("name, options", [("class.7z", ["cf", "--format=7zip"]), ("class.tar.xz", ["cJf"])])
def test_other_archive_formats(judge, name, options):
    need("cmake")
    judge.write({"class/a/sum.c": RIGHT, "class/b/sum.c": HALF})
    subprocess.run(["cmake", "-E", "tar", options[0], name, *options[1:], "class"], cwd=judge.folder, check=True)
    assert scores(judge.json("grade", name, exit=0)) == {"a": 100, "b": 50}


def test_flat_files_that_only_look_like_canvas(judge):
    result = grade_zip(judge, {"class/a_2026_1_hw.c": RIGHT, "class/b_2026_1_hw.c": HALF})
    assert scores(result) == {"a_2026_1_hw": 100, "b_2026_1_hw": 50}


def test_a_class_of_one_is_no_wrapper(judge):
    judge.write(PRODUCT)
    files = {"student-01/sum/a.c": RIGHT, "student-01/product/a.c": HALF}
    assert scores(grade_zip(judge, files)) == {"student-01": 200}
    assert scores(grade_zip(judge, {"submissions/student-01/sum.c": RIGHT})) == {"student-01": 100}


def test_sources_are_found_among_clutter_and_every_entry_is_accounted_for(judge):
    clutter = ["._a.c", ".DS_Store", ".git/x.c", ".vscode/y.c", "build/main.c", "x64/Debug/z.c", "notes.docx",
               "cmake-build-debug/CMakeFiles/CMakeCCompilerId.c"]
    files = {f"hw1/bin/{name}": WRONG for name in clutter}
    files["__MACOSX/hw1/bin/._sum.c"] = WRONG
    inner = zipped({"work.tar.gz": tarred(("./wrapper/a.c", RIGHT, {})), "__MACOSX/._work": "x"})
    result = grade_zip(judge, {**files, "hw1/bin/wrapper/a.c": RIGHT, "hw1/student-02.zip": inner})
    assert scores(result) == {"bin": 100, "student-02": 100}
    assert not any(notes(student) for student in result["students"])
    for name in files:
        assert any(f"{name}/".startswith(f"{path}/") for path in ignored(result)), name


def test_renamed_files_get_their_names_back(judge):
    need("javac")
    java = """public class Main { public static void main(String[] x) {
        var in = new java.util.Scanner(System.in); System.out.println(in.nextInt() + in.nextInt()); } }"""
    result = grade_zip(judge, {
        "a_101_901_Main-1.java": java,
        "b_102_902_main.c": '#include "util.h"\n', "b_102_903_util-2.h": RIGHT,
    })
    assert scores(result) == {"101": 100, "102": 100}
    assert "Main-1.java was restored to Main.java" in notes(by_id(result)["101"], flag=False)
    assert "util-2.h was restored to util.h" in notes(by_id(result)["102"], flag=False)


def causes_flagged(student):
    """The kind of each flag or, if it is about a file that was not graded, the kind of the reason."""
    return [note.get("values", {}).get("reason_kind", note["kind"]) for note in student["notes"] if note["flag"]]


def nested(depth):
    return zipped({"sum.c": RIGHT} if depth == 1 else {"inner.zip": nested(depth - 1)})


def test_a_bad_hand_in_is_flagged_and_touches_nobody_else(judge):
    bad = {
        "two": ({"a.c": RIGHT, "b.c": HALF}, "undecided-program", "a.c, b.c could each be"),
        "pdf": ({"report.pdf": "%PDF"}, "not-source", "report.pdf was not graded: not source code"),
        "empty": ({"sum.c": ""}, "empty-file", "empty file"),
        "damaged": ({"sum.zip": zipped({"sum.c": RIGHT})[:-30]}, "unreadable", "damaged"),
        "enormous": ({"sum.c": " " * (5 << 20)}, "file-too-large", "larger than the 4 MiB"),
        "wide-bomb": ({"sum.zip": zipped({str(n): "" for n in range(20_001)})},
                      "unreadable", "more than 20000 entries"),
        "deep-bomb": ({"sum.zip": nested(4)}, "nested-too-deep", "nested more than 3 deep"),
        "stream-bomb": ({"sum.tar.gz": tar_that_claims(1 << 40)},
                        "unreadable", "unpacks to more than 512 MiB"),
        "source-bomb": ({"sum.zip": zipped({f"{n}.c": " " * (3 << 20) for n in range(9)})},
                        "too-many-sources", "Nor were"),
        "escape": ({"sum.zip": zipped({"../../sum.c": RIGHT})}, "name-leads-outside", "leads outside"),
    }
    files = {f"{id}/{name}": content for id, (work, *_) in bad.items() for name, content in work.items()}
    students = by_id(grade_zip(judge, {**files, "good/sum.zip": nested(3), "nothing/": ""}))
    assert students["good"]["score"] == 100
    assert students["nothing"]["results"][0]["verdict"] == "MISSING"
    for id, (_, kind, detail) in bad.items():
        assert kind in causes_flagged(students[id]) and detail in notes(students[id]), id
        assert students[id]["results"][0]["verdict"] == "MISSING", id


@pytest.mark.parametrize("compression", [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED])
def test_a_damaged_entry_of_the_download_touches_nobody_else(judge, compression):
    download = bytearray(zipped({"a/sum.c": HALF, "b/sum.c": RIGHT}, compression))
    download[37:45] = b"\xff" * 8
    judge.write({"class.zip": bytes(download)})
    students = by_id(judge.json("grade", "class.zip", exit=0))
    assert "damaged" in notes(students["a"])
    assert students["b"]["score"] == 100


def zip_with_raw_names(files):
    stand_ins = {raw: f"{index}".rjust(len(raw), "N") for index, raw in enumerate(files)}
    download = zipped({stand_ins[raw]: content for raw, content in files.items()})
    for raw in sorted(files, key=len, reverse=True):
        download = download.replace(stand_ins[raw].encode(), raw)
    return download


@pytest.mark.parametrize("name, encoding", [("学生甲", "gbk"), ("Schüler Ä", "cp437"), ("学生甲", "utf-8")])
@pytest.mark.parametrize("slash", ["/", "\\"])
def test_archive_names_are_utf8_or_in_the_stated_encoding_or_escaped(judge, name, encoding, slash):
    judge.write({"class.zip": zip_with_raw_names({f"{name}{slash}sum.c".encode(encoding): RIGHT})})
    student, = judge.json("grade", "class.zip", exit=0, env={"LC_ALL": "C"})["students"]
    assert (student["id"], student["score"]) == (name.encode(encoding).decode(errors="backslashreplace"), 100)
    assert note_kinds(student) == ([] if encoding == "utf-8" else ["name-not-utf8"])
    judge.write({"problems/course.yaml": f"encoding: {'gbk' if encoding == 'utf-8' else encoding}\n"})
    student, = judge.json("grade", "class.zip", exit=0, env={"LC_ALL": "C"})["students"]
    assert (student["id"], student["score"], student["notes"]) == (name, 100, [])


def test_names_in_an_unstated_encoding_lose_no_file_and_join_no_students(judge):
    # In GBK, the second byte of 昞 is a backslash.
    files = {"昞a/sum.c": RIGHT, "昞b/sum.c": HALF, "c/昞.c": RIGHT, f"d/{'第一次作业' * 16}.c": RIGHT}
    judge.write({"class.zip": zip_with_raw_names({name.encode("gbk"): text for name, text in files.items()})})
    result = judge.json("grade", "class.zip", "--out", "out", "--sources", exit=0)
    assert scores(result) == {"\\x95\\a": 100, "\\x95\\b": 50, "c": 100, "d": 100}


def test_names_that_lead_outside_are_refused(judge):
    outside = ["../x.c", "a/../../y.c", str(judge.folder / "z.c"), "..\\w.c"]
    result = grade_zip(judge, {"a/sum.c": RIGHT, **dict.fromkeys(outside, WRONG)}, "--out", "out", "--sources")
    assert scores(result) == {"a": 100}
    assert list(ignored(result, "kind").values()) == ["name-leads-outside"] * 4
    assert list(judge.folder.rglob("*.c")) == [judge.folder / "out/sources/sum/a/sum.c"]
    assert not list(judge.folder.parent.glob("*.c"))


def test_links_are_never_followed(judge):
    judge.write({"secret/sum.c": RIGHT})
    secret = judge.folder / "secret/sum.c"
    link = zipfile.ZipInfo("sum.c")
    link.create_system, link.external_attr = 3, (stat.S_IFLNK | 0o777) << 16
    judge.write({
        "class/zip.zip": zipped({link: str(secret)}),
        "class/hard.tar.gz": tarred(("sum.c", "", {"type": tarfile.LNKTYPE, "linkname": str(secret)})),
        "class/file/notes.txt": "", "class/pipe/notes.txt": "",
    })
    (judge.folder / "class/file/sum.c").symlink_to(secret)
    (judge.folder / "class/folder").symlink_to(secret.parent)
    os.mkfifo(judge.folder / "class/pipe/sum.c")
    students = by_id(judge.json("grade", "class", exit=0))
    assert "special-file" in causes_flagged(students.pop("pipe"))
    assert sorted(students) == ["file", "folder", "hard", "zip"]
    for student in students.values():
        assert "link" in causes_flagged(student) and student["score"] is None


def test_assign_and_ignore_settle_what_was_flagged(judge):
    judge.write(PRODUCT)
    files = {"a/work.c": RIGHT, "b/sum-1.c": WRONG, "b/sum-2.c": RIGHT, "starter/sum.c": WRONG}
    assert scores(grade_zip(judge, files)) == {"a": None, "b": None, "starter": 0}
    result = grade_zip(judge, files, "--assign", "a/work.c=sum", "--ignore", "*-1.c", "--ignore", "starter")
    assert scores(result) == {"a": 100, "b": 100}
    assert "a/wrk.c" in judge("grade", "class.zip", "--assign", "a/wrk.c=sum", exit=2).stderr


def test_results_inside_the_class_folder_are_no_student(judge):
    judge.write({"class/a/sum.c": RIGHT, "class/b/sum.c": HALF})
    for _ in range(2):
        assert scores(judge.json("grade", "class", "--out", "class/out", "--sources")) == {"a": 100, "b": 50}
    assert "among the hand-ins" in judge("grade", "class", "--out", "class/", exit=2).stderr


@pytest.mark.parametrize("name, content, cause", [
    ("cut.zip", zipped({"a/sum.c": RIGHT, "b/sum.c": RIGHT})[:-100], "damaged"),
    ("page.zip", "<html>Please log in</html>", "not a whole zip"),
    ("none.zip", zipped({"README.md": "x"}), "no hand-in"),
    ("bomb.tar.gz", tar_that_claims(1 << 40), "unpacks to more than 8 GiB"),
    ("sum.c", RIGHT, "judge run"),
], ids=lambda value: value if isinstance(value, str) and len(value) < 12 else "")
def test_a_wrong_download_is_refused(judge, name, content, cause):
    judge.write({name: content})
    error = judge("grade", name, "--out", "out", exit=2).stderr
    assert name in error and cause in error
    assert not (judge.folder / "out").exists()


def test_concealing_hidden_tests_loses_no_flag_and_shows_none_of_their_data(judge):
    judge.write({"problems/sum/problem.yaml": 'tests: [{in: "31337331", out: "1", hidden: true}]\n',
                 "class/a/sum.py": "__import__('tiny' + input())"})
    student, = judge.json("grade", "class", "--out", "out", exit=0)["students"]
    assert note_kinds(student) == ["missing-library"]
    assert not any(b"31337331" in path.read_bytes() for path in (judge.folder / "out").rglob("*") if path.is_file())
