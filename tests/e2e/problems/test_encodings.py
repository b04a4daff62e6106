"""Text that is not UTF-8: read in the stated encoding, refused if it is staff's, and never guessed at."""

import zipfile

import json

import pytest

from classroom import zipped
from harness import need


def printing(word):
    return f'#include <stdio.h>\nint main(void) {{ puts("{word}"); }}\n'


def expecting(word):
    return f'tests: [{{in: "1", out: "{word}"}}]\n'


def flags(student):
    return [note["text"] for note in student["notes"] if note.get("flag")]


# By file: the tool, and a program that prints 3. A line that is lost after a comment shows in its output.
COMMENTED = {
    "p.c": ("gcc", '#include <stdio.h>\n/* @ */\nint main(void) { // @\n  puts("3");\n}\n'),
    "p.cpp": ("g++", '#include <cstdio>\nint main() { // @\n  std::puts("3");\n}\n'),
    "p.py": ("python3", 'def three():\n    """@ """\n    return 3  # @\nprint(three())\n'),
    "P.java": ("javac", "/** @u */\nclass P { public static void main(String[] a) { // @\nSystem.out.println(3); } }"),
    "p.go": ("go", "package main\nimport \"os\"\nfunc main() { // @\n\tos.Stdout.WriteString(\"3\")\n}\n"),
    "p.rs": ("rustc", '/// @\nfn main() { // @\n    println!("3");\n}\n'),
    "p.js": ("node", "// @\nconsole.log(3);\n"),
    "p.pas": ("fpc", "program p; { @ }\nbegin // @\n  writeln(3)\nend.\n"),
}


@pytest.mark.parametrize("name", COMMENTED)
def test_stray_bytes_in_a_students_comments_do_no_harm(judge, name):
    tool, source = COMMENTED[name]
    need(tool)
    # In Shift JIS, the second byte of the last character is that of a backslash.
    comment = "Très bien, l'été ".encode("cp1252") + "作业".encode("gbk") + "表".encode("shift_jis")
    judge.write({"problems/p/problem.yaml": expecting("3"), name: source.encode().replace(b"@", comment)})
    assert judge.json("run", name, exit=0)["findings"] == []


def test_stray_bytes_in_a_comment_do_no_harm_to_a_call_or_under_make(judge):
    source = "int three(void) { // 表\n  return 3;\n}\n".encode("shift_jis")
    judge.write({"problems/call/problem.yaml": 'tests: [{call: "three()", returns: "3"}]', "three.c": source,
                 "problems/make/problem.yaml": "build: make\ntests: [{exit: 3}]", "make/Makefile": b"p: p.c\n",
                 "make/p.c": source + b"int main(void) { return three(); }\n"})
    judge("run", "three.c", "-p", "call", exit=0)
    judge("run", "make", "-p", "make", exit=0)


def test_a_students_stray_bytes_are_shown_as_escapes(judge):
    judge.write({"problems/p/problem.yaml": expecting("3"), "subs/ann/p.py": "print(4)  # Très bien".encode("cp1252")})
    [ann] = judge.json("grade", "subs", "--out", "out", "--sources", exit=0)["students"]
    assert (ann["score"], flags(ann)) == (0, [])
    for shown in ("sources/p/ann/p.py", "feedback/ann.html"):
        assert r"# Tr\xe8s bien" in (judge.folder / "out" / shown).read_text()


def test_a_c_string_keeps_its_bytes_as_under_the_plain_compiler(judge):
    judge.write({"problems/p/problem.yaml": "tests: [{files: 1.in, verbatim: true}]", "problems/p/1.in": "",
                 "problems/p/1.ans": "Größe\n".encode("cp1252"), "p.c": printing("Größe").encode("cp1252")})
    judge("run", "p.c", exit=0)


def test_a_failure_with_stray_bytes_in_the_code_is_told_and_flagged(judge):
    # In Windows-1252, "öß" is also one valid GBK character.
    judge.write({"problems/p/problem.yaml": expecting("Größe"),
                 "subs/ann/p.c": printing("Größe").encode("cp1252"),
                 "subs/bob/p.c": "// 作业\n".encode("gbk") + printing("Größe").encode(),
                 "subs/cat/p.c": printing("Grüße")})
    told = "line 2 of p.c is not UTF-8"
    result = judge.json("run", "subs/ann/p.c", "--no-diagnosis", exit=1)
    assert result["tests"][0]["evidence"]["output"]["text"] == "Gr\\xf6\\xdfe\n"
    assert told in result["findings"][0]["text"]
    ann, bob, cat = judge.json("grade", "subs", "--out", "out")["students"]
    assert [ann["score"], bob["score"], cat["score"]] == [None, 100, 0]
    assert told in flags(ann)[0] and flags(bob) == flags(cat) == []
    assert told in (judge.folder / "out/feedback/ann.html").read_text()
    judge("run", "subs/ann/p.c", "--encoding", "windows-1252", exit=0)


STAFF_FILES = {
    "course.yaml": "time_factor: 2\n# @\n",
    "p/problem.yaml": """reference: solution.py
# @
validator: validate.py
provided: {all: helper.py}
tests: [files: 1.in, {answers: {err: 2.err, arguments: 2.args}}, unit: check_it.py]
""",
    "p/statement.md": "# P\n@\n",
    "p/solution.py": "import sys\n# @\nif __name__ == '__main__':\n    print(sys.stdin.read(), end='')\n"
                     "    print(*sys.argv[1:], sep='\\n', file=sys.stderr)\n",
    "p/validate.py": "pass\n# @\n",
    "p/helper.py": "pass\n# @\n",
    "p/check_it.py": "import pytest\n# @\ndef test_it(): pass\n",
    "p/1.in": "1\n@\n", "p/1.ans": "1\n@\n", "p/2.err": "1\n@\n", "p/2.args": "1\n@\n",
}


@pytest.mark.parametrize("name", STAFF_FILES)
def test_a_file_of_staffs_in_an_unknown_encoding_is_refused_with_its_line_and_the_remedy(judge, name):
    judge.write({f"problems/{path}": text.replace("@", "Größe").encode("cp1252" if path == name else "utf-8")
                 for path, text in STAFF_FILES.items()})
    complaint = " ".join(judge("pack", "--out", "kit", exit=2).stderr.split())
    assert f"problems/{name}:2:" in complaint and "save the file as UTF-8, or state its 'encoding'" in complaint
    assert ("verbatim" in complaint) == name.endswith((".in", ".ans", ".err"))
    judge("pack", "--out", "kit", "--encoding", "windows-1252", exit=0)


def test_data_in_an_unknown_encoding_can_pass_a_program_and_never_fail_one(judge):
    judge.write({"problems/p/problem.yaml": "tests: [files: 1.in]", "problems/p/1.in": "",
                 "problems/p/1.ans": "作业\n".encode("gbk"),
                 "subs/ann/p.c": printing("作业").encode("gbk"), "subs/bob/p.c": printing("作业")})
    judge("run", "subs/ann/p.c", exit=0)
    cause = "problems/p/1.ans:1:1: this text is not UTF-8"
    assert cause in judge("verify", exit=2).stderr
    assert judge.json("run", "subs/bob/p.c", exit=1)["held"]
    ann, bob = judge.json("grade", "subs", exit=0)["students"]
    assert (ann["score"], bob["score"]) == (100, None) and cause in bob["notes"][0]["remedy"]
    students = judge.json("grade", "subs", "--encoding", "gbk", exit=0)["students"]
    assert [student["score"] for student in students] == [100, 100]


def writing(text, encoding):
    return f"open('out.txt', 'wb').write({text.encode(encoding)!r})"


WRITERS = {"subs/same/p.py": writing("Größe\r\n", "cp1252"), "subs/unix/p.py": writing("Größe\n", "cp1252"),
           "subs/utf8/p.py": writing("Größe\n", "utf-8"), "subs/wrong/p.py": writing("Grüße\n", "cp1252")}


@pytest.mark.parametrize("test, passing", [
    ("{output_files: {out.txt: out.txt}}", ["same", "unix", "utf8"]),
    ("{output_files: {out.txt: out.txt}, compare: regex}", ["same", "unix", "utf8"]),
    ("{output_files: {out.txt: out.txt}, verbatim: true}", ["same"]),
    ("{output_files: out.txt}", ["same"])], ids=["stated", "a pattern", "verbatim", "from the reference"])
def test_an_expected_file_is_read_in_the_stated_encoding_unless_its_bytes_are_asked_for(judge, test, passing):
    judge.write({"problems/course.yaml": "encoding: windows-1252", "problems/p/out.txt": "Größe\r\n".encode("cp1252"),
                 "problems/p/problem.yaml": f"reference: solution.py\ntests: [{test}]",
                 "problems/p/solution.py": WRITERS["subs/same/p.py"], **WRITERS})
    judge("pack", "--out", "kit", exit=0)
    for folder in (judge.folder, judge.folder / "kit"):
        students = judge.json("grade", judge.folder / "subs", cwd=folder, exit=0)["students"]
        assert {one["id"]: one["score"] for one in students} == {
            name: 100 * (name in passing) for name in ("same", "unix", "utf8", "wrong")}


def test_an_expected_file_in_an_unknown_encoding_can_pass_a_program_and_never_fail_one(judge):
    judge.write({"problems/p/problem.yaml": "tests: [output_files: {out.txt: out.txt}]",
                 "problems/p/out.txt": "Größe\r\n".encode("cp1252"), **WRITERS})
    judge("run", "subs/same/p.py", exit=0)
    result = judge.json("run", "subs/utf8/p.py", exit=1)
    assert result["held"] and "problems/p/out.txt:1:3: this text is not UTF-8" in json.dumps(result)


def test_a_program_that_must_convert_a_file_to_utf8_fails_if_it_copies_it(judge):
    judge.write({"problems/course.yaml": "encoding: windows-1252", "problems/p/out.txt": "Größe\n",
                 "problems/p/problem.yaml": "tests: [output_files: {out.txt: out.txt}]", **WRITERS})
    students = judge.json("grade", "subs", exit=0)["students"]
    assert [one["id"] for one in students if one["score"] == 100] == ["utf8"]


def test_the_line_is_the_first_that_the_stated_encoding_does_not_read_either(judge):
    judge.write({"problems/course.yaml": "encoding: gbk",
                 "problems/p/problem.yaml": "# 作业\n".encode("gbk") + expecting("é").encode("cp1252")})
    assert "problem.yaml:2:25: this text is neither UTF-8 nor gbk" in judge("verify", exit=2).stderr


@pytest.mark.parametrize("test, data", [
    ("files: 1.in", b"\x89PNG\0\xff\r\n"), ("{files: 1.in, verbatim: true}", b"\xff\xd8\xe0\n"),
    ("generate: make.py", b"\xff\xd8\xe0\n")])
def test_binary_data_keeps_its_bytes_in_a_problem_and_in_its_kit(judge, test, data):
    judge.write({"problems/p/problem.yaml": f"reference: copy.py\nprovided: table.dat\ntests: [{test}]",
                 "problems/p/1.in": data, "problems/p/table.dat": data,
                 "problems/p/make.py": f"import sys\nsys.stdout.buffer.write({data!r})\n",
                 "problems/p/copy.py": "import sys\nsys.stdout.buffer.write(sys.stdin.buffer.read())\n",
                 "p.py": f"import sys\nassert sys.stdin.buffer.read() == open('table.dat', 'rb').read() == {data!r}\n"
                         f"sys.stdout.buffer.write({data!r})\n"})
    judge("run", "p.py", exit=0)
    judge("pack", "--out", "kit", exit=0)
    judge("run", "p.py", "--problems", "kit/problems", exit=0)


def test_a_program_of_staffs_may_declare_its_own_encoding(judge):
    judge.write({"problems/p/problem.yaml": "reference: solution.py\ntests: [in: '1']", "p.c": printing("Größe"),
                 "problems/p/solution.py": "# coding: latin-1\nprint('Größe')\n".encode("latin-1")})
    judge("run", "p.c", exit=0)


@pytest.mark.parametrize("encoding, word", [("windows-1252", "Größe"), ("windows-1251", "Сумма"), ("shift_jis", "表示")])
def test_the_stated_encoding_holds_for_every_kind_of_file(judge, encoding, word):
    name = f"{word}/p.c".encode(encoding)
    stand_in = "N" * len(name)
    files = {"problems/course.yaml": f"# {word}\nencoding: {encoding}\n",
             "problems/p/problem.yaml": f'tests: [{{in: "{word}", out: "{word}"}}, files: a.in]\n',
             "problems/p/a.in": f"{word}\r\n", "problems/p/a.ans": word, "p.py": "print(input())\n",
             "roster.csv": f"id,name\n{word},{word} {word}\n"}
    judge.write({path: text.encode(encoding) for path, text in files.items()})
    archive = zipped({stand_in: printing(word).encode(encoding)}, zipfile.ZIP_STORED)
    judge.write({"class.zip": archive.replace(stand_in.encode(), name)})
    [student] = judge.json("grade", "class.zip", "--roster", "roster.csv", exit=0)["students"]
    assert (student["id"], student["name"], student["score"]) == (word, f"{word} {word}", 100)
    judge("run", "p.py", exit=0)


def test_the_option_overrides_the_course_and_reaches_kits_and_merged_shards(judge):
    judge.write({"problems/course.yaml": "encoding: gbk", "problems/p/problem.yaml": expecting("Мама"),
                 "subs/ann/p.c": printing("Мама").encode("cp1251")})
    judge("run", "subs/ann/p.c", exit=1)
    judge("pack", "--out", "kit", "--encoding", "cp1251", exit=0)
    judge("run", "subs/ann/p.c", "--problems", "kit/problems", exit=0)
    judge("grade", "subs", "--shard", "1/1", "--out", "shard", "--encoding", "cp1251", exit=0)
    judge("merge", "shard", "--out", "whole", "--sources", exit=0)
    assert "Мама" in (judge.folder / "whole/sources/p/ann/p.c").read_text()


@pytest.mark.parametrize("name", ["klingon", "utf-16", "gbk//IGNORE"])
def test_an_unusable_encoding_is_refused(judge, name):
    judge.write({"problems/p/problem.yaml": expecting("1"), "problems/course.yaml": f"encoding: {name}"})
    assert f"course.yaml:1:11: '{name}' is not an encoding" in judge("verify", exit=2).stderr
    assert f"'{name}' is not an encoding" in judge("verify", "--encoding", name, exit=2).stderr
