"""Talks with a program on a pseudo-terminal."""

import pytest

from harness import need
from messages import Containing, Message, causes

PROBLEM = r"""
    limits: {time: 20s, output: 64KiB}
    tests:
      - dialogue: [{expect: "Size:"}, {send: "-1"}, {expect: "Size:"}, {send: "2"}, {matches: '^\*\*$'}]
    """
ASKS = {
    "main.c": r"""
        #include <stdio.h>
        int main(void) {
          int size = 0;
          while (size < 1) { printf("Size: "); scanf("%d", &size); }
          while (size--) putchar('*');
        }
        """,
    "main.py": "while (size := int(input('Size: '))) < 1: pass\nprint('*' * size)",
    "main.js": """
        const lines = require("readline").createInterface({input: process.stdin, output: process.stdout});
        const ask = () => lines.question("Size: ", size => size < 1 ? setTimeout(ask, 50) : done(size));
        const done = size => { console.log("*".repeat(size)); lines.close(); };
        ask();
        """,
    "Main.java": """
        public class Main {
          public static void main(String[] arguments) {
            var in = new java.util.Scanner(System.in);
            int size = 0;
            while (size < 1) { System.out.print("Size: "); size = in.nextInt(); }
            System.out.println("*".repeat(size));
          }
        }
        """,
}


def talk(judge, source, name="main.py", *options):
    judge.write({name: source})
    return judge.json("run", name, "--problem", "p", *options)["tests"][0]


@pytest.mark.parametrize("name, tool", zip(ASKS, ["gcc", "python3", "node", "javac"]))
def test_a_prompt_arrives_without_a_flush(judge, name, tool):
    need(tool)
    judge.write({"problems/p/problem.yaml": PROBLEM})
    test = talk(judge, ASKS[name], name)
    assert test["verdict"] == "AC", test


def test_a_pause_is_not_taken_for_waiting(judge):
    judge.write({"problems/p/problem.yaml": PROBLEM})
    slow = "import time\nfor _ in 'ab':\n  print('Si', end='', flush=True); time.sleep(0.2); input('ze:')\nprint('**')"
    assert talk(judge, slow)["verdict"] == "AC"


@pytest.mark.parametrize("source, verdict, cause, transcript", [
    ("input('Width? ')", "WA",
     Message("missing-prompt", step="1", expected='"Size:"', got='"Width?"', did="waits for input",
             sentence='step 1: expected "Size:", but the program printed "Width?" and waits for input'), "Width? "),
    ("input('Size: Size: ')", "WA", Message("missing-prompt", step="3", expected='"Size:"', got='""', did="ended"),
     "Size: Size: -1\n"),
    ("input('Size: '); print('Size:')", "WA", Message("unread-input", step="4", input='"2"'), "Size: -1\nSize:\n"),
    (ASKS["main.py"] + "; input()", "WA", Message("waits-after-dialogue"), "Size: -1\nSize: 2\n**\n"),
    ("input('Size: '); 1 / 0", "RE", Message("uncaught-exception", error=Containing("ZeroDivisionError")),
     "Size: -1\nTraceback"),
    ("while True: print('Size:')", "OLE", Message("output-limit", "printed more than 64 KiB", limit="64 KiB"),
     "Size:\n"),
])
def test_a_wrong_step_fails_with_the_transcript(judge, source, verdict, cause, transcript):
    judge.write({"problems/p/problem.yaml": PROBLEM})
    test = talk(judge, source)
    assert (test["verdict"], test["evidence"]["subject"]) == (verdict, "transcript")
    assert causes(test) == [cause] and test["evidence"]["output"]["text"].startswith(transcript)


def test_the_reference_says_how_a_dialogue_ends_and_a_kit_keeps_that(judge):
    judge.write({"problems/p/right.py": ASKS["main.py"], "problems/p/problem.yaml": """
        reference: right.py
        tests: [{dialogue: [{send: "0"}, {expect: "Size:"}]}]
        """})
    judge("verify", exit=0)
    judge("pack", "--out", "kit", exit=0)
    for problems in "problems", "kit/problems":
        assert talk(judge, ASKS["main.c"], "main.c", "--problems", problems)["verdict"] == "AC"
        assert causes(talk(judge, "input(); print('Size:')", "main.py", "--problems", problems)) == [
            Message("ends-after-dialogue")]
    judge.write({"problems/p/right.py": "input()"})
    assert "fails the dialogue at step 2" in judge("verify", exit=3).stdout


def test_what_is_typed_is_not_output_and_input_can_end(judge):
    judge.write({"problems/p/problem.yaml": "tests: [{dialogue: [{send: hi}, {eof: true}, {expect: hi}], exit: 3}]"})
    assert talk(judge, "import sys; print(sys.stdin.read()); exit(3)")["verdict"] == "AC"
    assert talk(judge, "import sys; sys.stdin.read(); exit(3)")["verdict"] == "WA"


def test_a_dialogue_follows_compare_and_finds_no_number_in_a_longer_one(judge):
    judge.write({"problems/p/problem.yaml": """
        compare: {ignore_case: true}
        tests:
          - {name: case, dialogue: [{expect: "Side:"}, {send: "3"}, {matches: 'Area: 9'}]}
          - {name: plain, dialogue: [{expect: "Side:"}, {send: "3"}], compare: lines}
          - {name: longer, dialogue: [{send: "3"}, {expect: "area: 9"}]}
          - {name: close, dialogue: [{send: "3"}, {expect: "area: 9"}], compare: {float: 0.01}}
          - {name: numbers, dialogue: [{expect: "Length:"}, {send: "3"}, {expect: "9.001"}], compare: numbers}
        """, "main.py": "print('area:', int(input('side: ')) ** 2 + 0.001)"})
    judge("pack", "--out", "kit", exit=0)
    for problems in "problems", "kit/problems":
        tests = judge.json("run", "main.py", "--problems", problems, "--no-diagnosis")["tests"]
        assert [test["name"] for test in tests if test["verdict"] != "AC"] == ["plain", "longer"]
