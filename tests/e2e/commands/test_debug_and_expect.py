"""`judge run --debug` and `--expect`: a student's own tests, and a failing one in their own tools."""

import subprocess

import pytest

from harness import need, thorough

PROBLEM = """
    tests:
      - {in: "1", out: "hidden", hidden: true}
      - {in: "6", arguments: ["it's $HOME"], extra_files: data.txt, out: "it's $HOME 12"}
    """
TIMES_C = """
    #include <stdio.h>
    int main(int count, char **words) {
      int factor = 0, number = 0;
      FILE *data = fopen("data.txt", "r");
      if (!data || fscanf(data, "%d", &factor) != 1 || scanf("%d", &number) != 1) return 0;
      printf("%s %d\\n", words[1], number / (factor - OFFSET));
    }
    """


def script(judge, *words):
    return subprocess.run(["sh", judge.folder / "my debug/run.sh", *words], cwd="/", capture_output=True, text=True,
                          stdin=subprocess.DEVNULL, timeout=120)


def write_out(judge, offset):
    judge.write({"problems/p/problem.yaml": PROBLEM, "problems/p/data.txt": "2",
                 "p.c": TIMES_C.replace("OFFSET", offset)})
    return judge("run", "p.c", "--no-diagnosis", "--debug", "my debug", exit=1)


def test_the_first_visible_failure_runs_again_without_the_judge(judge):
    assert "`sh 'my debug/run.sh'` repeats it" in write_out(judge, "0").stderr
    assert script(judge).stdout == "it's $HOME 3\n"
    assert (judge.folder / "my debug/expected.txt").read_text() == "it's $HOME 12\n"
    assert "holds other files" in judge("run", "p.c", "--debug", "problems", exit=2).stderr
    assert "a folder of its own" in judge("run", "p.c", "--debug", ".", exit=2).stderr


@thorough
def test_gdb_stops_at_the_line_of_a_crash(judge):
    need("gdb")
    write_out(judge, "0")
    write_out(judge, "2")
    said = script(judge, "gdb", "-batch").stdout
    assert "SIGFPE" in said and "p.c:6" in said and "number / (factor - 2)" in said


def test_a_call_is_written_out_and_its_copy_is_not_taken_for_work(judge):
    need("python3")
    judge.write({"problems/p/problem.yaml": 'tests: [{call: "twice(4)", returns: "8"}]',
                 "p.py": "def twice(n):\n    return 1234 + n\n"})
    judge("run", "p.py", "--no-diagnosis", "--debug", "my debug", exit=1)
    assert "1238" in script(judge).stderr
    judge.write({"p.py": "def twice(n):\n    return 2 * n\n"})
    checked = judge.json("check", exit=0)
    assert (checked["notes"], [file["name"] for file in checked["results"][0]["files"]]) == ([], ["p.py"])
    assert "wrote nothing" in judge("run", "p.py", "--debug", "my debug", exit=0).stderr


def test_a_students_own_test_needs_no_reference(judge):
    need("python3")
    judge.write({"problems/p/problem.yaml": 'tests: [{in: "1", out: "2"}]', "p.py": "print(2 * int(input()))",
                 "mine.in": "21\n", "right.out": b"\xef\xbb\xbf42\r\n", "wrong.out": "43\n"})
    assert judge.json("run", "p.py", "--input", "mine.in", "--expect", "right.out", exit=0)["verdict"] == "AC"
    shown = judge("run", "p.py", "--input", "mine.in", "--expect", "wrong.out", exit=1).stdout
    assert 'expected "43", got "42"' in shown and "reference" not in shown
    assert "--input" in judge("run", "p.py", "--expect", "right.out", exit=2).stderr


@pytest.mark.parametrize("words", [("run", "p.py", "--input", "p.py"), ("stress", "p.py")])
def test_an_input_does_not_suit_calls(judge, words):
    judge.write({"problems/p/problem.yaml": 'tests: [{call: "twice(4)", returns: "8"}]', "p.py": "def twice(n): pass"})
    assert "is tested by calls" in judge(*words, exit=2).stderr


@pytest.mark.parametrize("language, suffix", [("python", "py"), pytest.param("cpp", "cpp", marks=thorough)])
def test_a_rejected_input_is_told_what_is_wrong_and_where(judge, language, suffix):
    need("python3")
    judge("new", "p", "--language", language, exit=0)
    judge.write({"mine.in": "2\n1 x\n"})
    said = judge("run", f"reference/p/solution.{suffix}", "--input", "mine.in", exit=2).stderr
    assert "line 2: " in said and "must be a whole number from -1000000000 to 1000000000" in said


def test_a_dialogue_is_typed_by_the_student(judge):
    need("python3")
    judge.write({"problems/p/problem.yaml": 'tests: [{dialogue: [{send: "3"}, {expect: "9"}]}]',
                 "p.py": "print(2 * int(input()))"})
    judge("run", "p.py", "--no-diagnosis", "--debug", "debug", exit=1)
    assert subprocess.check_output(["sh", judge.folder / "debug/run.sh"], input="21\n", text=True) == "42\n"


def test_an_input_does_not_suit_a_tool_that_takes_only_arguments(judge):
    judge.write({"problems/p/problem.yaml": 'tests: [{arguments: [a], out: "a"}]', "p.py": ""})
    assert "or arguments" in judge("run", "p.py", "--input", "p.py", exit=2).stderr
