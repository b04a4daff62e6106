"""Text that is not UTF-8: read in the stated encoding, or guessed and said so."""

import zipfile

import pytest

from classroom import zipped


def printing(word):
    return f'#include <stdio.h>\nint main(void) {{ puts("{word}"); }}\n'


def expecting(word):
    return f'tests: [{{in: "1", out: "{word}"}}]\n'


def flags(student):
    return [note["text"] for note in student["notes"] if note.get("flag")]


def test_a_failure_after_a_guess_is_told_and_flagged(judge):
    # In Windows-1252, "öß" is also one valid GBK character.
    judge.write({"problems/p/problem.yaml": expecting("Größe"),
                 "subs/ann/p.c": printing("Größe").encode("cp1252"),
                 "subs/bob/p.c": "// 作业\n".encode("gbk") + printing("Gr\\303\\266\\303\\237e").encode(),
                 "subs/cat/p.c": printing("Grüße")})
    told = "p.c is not UTF-8, so its encoding was guessed to be GB18030"
    assert told in " ".join(judge("run", "subs/ann/p.c", "--no-diagnosis", exit=1).stdout.split())
    ann, bob, cat = judge.json("grade", "subs", "--out", "out")["students"]
    assert [ann["score"], bob["score"], cat["score"]] == [0, 100, 0]
    assert told in flags(ann)[0] and flags(bob) == flags(cat) == []
    assert told in (judge.folder / "out/feedback/ann.html").read_text()
    judge("run", "subs/ann/p.c", "--encoding", "windows-1252", exit=0)


def test_a_failure_after_a_guess_in_the_problem_is_flagged_too(judge):
    judge.write({"problems/p/problem.yaml": expecting("Größe").encode("cp1252"), "subs/ann/p.c": printing("Größe")})
    told = "problem.yaml is not UTF-8, so its encoding was guessed to be GB18030"
    assert told in flags(judge.json("grade", "subs")["students"][0])[0]
    assert told in " ".join(judge("verify").stdout.split())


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


def test_an_answer_file_of_no_stated_encoding_counts_as_text_and_as_bytes(judge):
    answer = "总和是5\r\n".encode("gbk")
    judge.write({"problems/p/problem.yaml": "tests: [files: 1.in]", "problems/p/1.in": "2 3\r\n",
                 "problems/p/1.out": answer,
                 "text.c": printing("总和是5").encode("gbk"), "wrong.py": "print('总和是6')",
                 "bytes.py": f"import sys; sys.stdout.buffer.write({answer!r})"})
    judge("run", "text.c", exit=0)
    judge("run", "bytes.py", exit=0)
    assert "the data of test 1 is not UTF-8" in judge.json("run", "wrong.py", exit=1)["findings"][-1]["text"]
    [check] = [check for check in judge.json("verify")["problems"][0]["checks"] if check["name"] == "encoding"]
    assert (check["status"], check["details"]) == ("warning", ["problems/p/1.out"])
    judge("pack", "--out", "kit", exit=0)
    judge("run", "text.c", "--problems", "kit/problems", exit=0)
    judge.write({"problems/p/problem.yaml": "tests: [{files: 1.in, verbatim: true}]"})
    judge("run", "text.c", exit=1)
