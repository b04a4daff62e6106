"""A doubt holds a score for a person, and a flag means that a person should act."""

import json

import pytest

from classroom import by_id, grade_zip, lasting, note_kinds, notes, rows, scores
from harness import need, thorough

ADD = "print(sum(map(int, input().split())))\n"
TIMES = "a, b = map(int, input().split())\nprint(a * b)\n"
ONE = 'tests: [{in: "2 3", out: "5"}]\n'
TWO = {"problems/sum/problem.yaml": ONE, "problems/product/problem.yaml": 'tests: [{in: "2 3", out: "6"}]\n'}
LATIN = 'print("Größe")\n'.encode("cp1252")


def held(student):
    """The problems whose scores are held. Each must be blank, and have one flag with a remedy."""
    problems = [result["problem"] for result in student["results"] if result.get("held")]
    for result in student["results"]:
        flags = [note for note in student["notes"] if note["flag"] and note.get("problem") == result["problem"]]
        assert len(flags) <= 1 and all(flag["remedy"] for flag in flags)
        assert (result["score"] is None) == (result["problem"] in problems)
        assert flags or result["problem"] not in problems
    assert (student["score"] is None) == bool(problems)
    return problems


def test_unmatched_work_is_blank_everywhere_until_it_is_settled(judge):
    judge.write({**TWO, "subs/leeann_4211_9001_sum.py": ADD, "subs/leeann_4211_9002_product.py": TIMES,
                 "subs/raybob_4212_9003_q1.py": ADD, "subs/raybob_4212_9004_q2.py": TIMES,
                 "subs/foxcy_4213_9005_sum.py": ADD,
                 "export.csv": 'Student,ID,Section,Lab (991)\n    Points Possible,,,200\n"Lee, Ann",4211,A,\n'
                               '"Ray, Bob",4212,A,\n"Fox, Cy",4213,A,\n'})
    whole = judge.json("grade", "subs", "--out", "out", exit=0)
    bob = by_id(whole)["4212"]
    assert scores(whole) == {"4211": 200, "4212": None, "4213": 100} and held(bob) == ["product", "sum"]
    assert len(note_kinds(bob)) == 2 and "q1.py" in notes(bob) and "q2.py" in notes(bob)
    row = {row["id"]: row for row in rows((judge.folder / "out/grades.csv").read_text())}["4212"]
    assert [row[column] for column in ("sum", "product", "raw_score", "score")] == [""] * 4
    assert {one["id"]: one["score"] for one in judge.json("term", "out", exit=0)["students"]}["4212"] is None
    assert "--assign" not in (judge.folder / "out/feedback/4212.html").read_text()
    upload = judge("grade", "subs", "--format", "canvas", "--roster", "export.csv", "--assignment", "Lab", exit=0)
    assert "4212" not in upload.stdout and "4211" in upload.stdout and "left, held" in upload.stderr
    text = " ".join(judge("grade", "subs", exit=0).stdout.split())
    assert "Held for you to decide" in text and "--assign 'raybob_4212_9003_q1.py=sum'" in text

    for shard in (1, 2):
        judge("grade", "subs", "--shard", f"{shard}/2", "--out", f"shard{shard}", exit=0)
    assert lasting(judge.json("merge", "shard1", "shard2", exit=0))["students"] == lasting(whole)["students"]

    first = ("grade", "subs", "--assign", "raybob_4212_9003_q1.py=sum")
    assert held(by_id(judge.json(*first))["4212"]) == ["product"]
    assert scores(judge.json(*first, "--assign", "raybob_4212_9004_q2.py=product"))["4212"] == 200
    assert scores(judge.json(*first, "--ignore", "*_q2.py"))["4212"] == 100
    judge.write({"marks.csv": "student,problem,item,points,comment\n4212,product,accept,,\n"})
    assert scores(judge.json(*first, "--marks", "marks.csv"))["4212"] == 100


def test_a_stale_mark_adds_no_second_flag_to_a_held_score(judge):
    judge.write({"problems/sum/problem.yaml": ONE, "subs/ann/sum.py": LATIN, "subs/bob/sum.py": ADD,
                 "marks.csv": "student,problem,item,points,work\nann,sum,adjust,5,w00000000\n"})
    assert held(by_id(judge.json("grade", "subs", "--marks", "marks.csv", exit=0))["ann"]) == ["sum"]


def test_only_what_may_be_work_holds_a_score(judge):
    judge.write(TWO)
    both = {"sum.py": ADD, "product.py": TIMES}
    expected = {
        "nothing": ({"": ""}, 0, []),
        "template": ({"README.md": "# Lab", "LICENSE": "Free.", "Makefile": "all:", ".gitignore": "*.o"}, 0, []),
        "empty": ({"sum.py": "", "product.pdf": ""}, 0, []),
        "half": ({"sum.py": ADD, "notes.txt": "I gave up."}, 100, []),
        "screenshot": ({"code.png": "PNG"}, None, ["product", "sum"]),
        "word": ({"sum.py": ADD, "product.docx": "PK"}, None, ["product"]),
        "damaged": ({"sum.py": ADD, "more.zip": "PK"}, None, ["product"]),
        "extra": ({**both, "play.py": "print(1)", "other.zip": "PK"}, 200, []),
        "open": ({"sum-1.py": ADD, "sum-2.py": TIMES, "product.py": TIMES}, None, ["sum"]),
    }
    files = {f"{id}/{name}": text for id, (work, *_) in expected.items() for name, text in work.items()}
    students = by_id(grade_zip(judge, files))
    assert {id: (one["score"], held(one)) for id, one in students.items()} == {
        id: (score, problems) for id, (_, score, problems) in expected.items()}
    assert [id for id in ("nothing", "template", "half", "extra") if note_kinds(students[id])] == []


def test_there_is_one_flag_at_most_and_none_about_files_on_full_marks(judge):
    judge.write({"problems/task2/problem.yaml": ONE})
    students = by_id(grade_zip(judge, {
        "right/task1.py": TIMES, "right/task2.py": ADD, "right/a.zip": "PK",
        "wrong/task2.py": TIMES, "wrong/a.zip": "PK", "wrong/b.zip": "PK",
        "comments/task2.py": "# 主程序\nimport helper\n".encode("gbk") + TIMES.encode(),
        "comments/helper.py": "# 函数\n".encode("gbk"),
        "strings/task2.py": b"import helper\n" + LATIN, "strings/helper.py": LATIN, "strings/a.zip": "PK"}))
    assert {id: (one["score"], note_kinds(one), held(one)) for id, one in students.items()} == {
        "right": (100, [], []), "wrong": (0, ["file-not-graded"], []), "comments": (0, [], []),
        "strings": (None, ["unknown-encoding"], ["task2"])}
    assert "a.zip was not graded" in notes(students["right"], flag=False)


@pytest.mark.parametrize("names", ["xy", "xyz"])
def test_sections_that_are_taken_for_students_get_no_score(judge, names):
    judge.write({"problems/sum/problem.yaml": ONE})
    files = {f"{section}/{name}/sum.py": ADD for section in "AB" for name in names}
    assert [held(student) for student in grade_zip(judge, files)["students"]] == [["sum"], ["sum"]]


def test_a_failure_is_flagged_only_if_a_person_should_act(judge):
    reads = "import sys\nopen({}).read()\n" + ADD
    judge.write({"problems/sum/problem.yaml": 'tests: [{in: "2 3", arguments: absent.txt, out: "5"}]'})
    students = by_id(grade_zip(judge, {
        "backup/sum.py": TIMES, "backup/sum_old.py": ADD, "resent/sum.py": TIMES, "resent/sum (1).py": ADD,
        "unchecked/sum.py": reads.format("sys.argv[1]"), "forgot/sum.py": reads.format("'words.txt'"),
        "data/sum.py": reads.format("'words.txt'"), "data/words.txt": LATIN,
        "notes/sum.py": TIMES, "notes/words.txt": LATIN}))
    assert {id: (note_kinds(one), held(one)) for id, one in students.items()} == {
        "backup": ([], []), "resent": (["program-chosen"], ["sum"]), "unchecked": ([], []),
        "forgot": (["missing-file"], []), "data": (["unknown-data-encoding"], ["sum"]), "notes": ([], [])}


def test_namesakes_in_the_roster_are_held_and_an_absent_student_is_not(judge):
    judge.write({"problems/sum/problem.yaml": ONE, "subs/Cy Twin/sum.py": ADD, "subs/4/sum.py": ADD,
                 "roster.csv": "id,name\n1,Cy Twin\n2,Cy Twin\n3,Di Away\n4,Ed Here\n"})
    result = judge.json("grade", "subs", "--roster", "roster.csv", exit=0)
    assert scores(result) == {"Cy Twin": 100, "1": None, "2": None, "3": 0, "4": 100}
    assert held(by_id(result)["1"]) == ["sum"] and note_kinds(by_id(result)["1"]) == ["unclaimed-hand-in"]


def test_run_and_its_formats_give_no_score_for_a_doubt(judge):
    judge.write({"problems/p/problem.yaml": 'tests: [{in: "", out: "Größe"}]\n', "p.py": LATIN})
    result = judge.json("run", "p.py", exit=1)
    assert (result["held"], result["score"], result["automatic_score"]) == (True, None, 0)
    assert [finding["kind"] for finding in result["findings"] if "remedy" in finding] == ["unknown-encoding"]
    text = judge("run", "p.py", exit=1).stdout
    assert "score is held" in text and "--encoding" in text and "0/100" not in text
    report = json.loads(judge("run", "p.py", "--format", "gradescope", exit=1).stdout)
    assert "score" not in report and "score" not in report["tests"][0] and "held" in report["output"]
    assert judge.json("run", "p.py", "--encoding", "windows-1252", exit=0)["score"] == 100


def test_a_hidden_test_in_an_unknown_encoding_holds_only_those_who_fail_it(judge):
    judge.write({"problems/p/problem.yaml": "tests: [{files: secret.in, hidden: true}]", "problems/p/secret.in": "",
                 "problems/p/secret.ans": "Größe\n".encode("cp1252"), "subs/utf8/p.py": 'print("Größe")',
                 "subs/same/p.py": r'import os; os.write(1, b"Gr\xf6\xdfe\n")'})
    students = by_id(judge.json("grade", "subs", exit=0))
    assert students["same"]["score"] == 100 and held(students["utf8"]) == ["p"]
    assert note_kinds(students["utf8"]) == ["unknown-test-encoding"]


@thorough
def test_a_tool_that_is_too_old_holds_the_score_and_a_missing_header_does_not(judge):
    need("gcc", "cmake", "make")
    main = "int main(void) { return 0; }\n"
    judge.write({"problems/built/problem.yaml": "build: cmake\n" + ONE, "problems/plain/problem.yaml": ONE,
                 "subs/new/built/CMakeLists.txt": "cmake_minimum_required(VERSION 99.0)\nproject(p C)\n",
                 "subs/new/built/p.c": main, "subs/windows/plain.c": "#include <windows.h>\n" + main,
                 "subs/header/plain.c": '#include "rank.h"\n' + main})
    students = by_id(judge.json("grade", "subs", exit=0))
    assert {id: (note_kinds(one), held(one)) for id, one in students.items()} == {
        "new": (["tool-too-old"], ["built"]), "windows": (["windows-library"], []), "header": (["missing-library"], [])}
    assert ".jar" not in json.dumps(students)


@thorough
def test_code_for_a_newer_tool_gets_its_marks_or_is_held(judge):
    """Which of the two depends on the machine's tools."""
    need("g++", "javac")
    judge.write({
        "problems/sum/problem.yaml": ONE, "problems/course.yaml": "languages: {cpp: {add_flags: -std=c++2b}}",
        "subs/python/sum.py": 'sums = {"a": 5}\nprint(f"{sums["a"]}")\n',
        "subs/cpp/sum.cpp": '#include <print>\nint main() { std::println("5"); }\n',
        "subs/java/Sum.java": """
            public class Sum {
                public static void main(String[] words) {
                    System.out.println(switch ((Object) 5) { case Integer number -> number; default -> 0; });
                }
            }"""})
    for id, student in by_id(judge.json("grade", "subs", exit=0)).items():
        assert (student["score"], note_kinds(student)) in [(100, []), (None, ["tool-too-old"])], id


def test_the_terminal_sums_up_identical_hand_ins(judge):
    judge.write({"problems/sum/problem.yaml": ONE,
                 **{f"subs/s{number}/sum.py": f"{ADD}# {number % 3}\n" for number in range(7)}})
    text = " ".join(judge("grade", "subs", exit=0).stdout.split())
    assert text.count("identical hand-ins") == 1 and "Needs a look" not in text
    assert "7 students in 3 groups; the largest is s0, s3, s6" in text
