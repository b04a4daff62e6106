"""A class-data archive speeds javac up, and changes no verdict even if it is damaged."""

import subprocess

from harness import need, thorough
from messages import Containing, Message, causes

PROGRAM = """
    import java.util.*;
    public class Main {
      static int studentsOwnMethod(int n) { return studentsOwnMethod(n + 1) + 1; }
      public static void main(String[] args) {
        Deque<Integer> stack = new ArrayDeque<>(List.of(1, 2, 3));
        switch (new Scanner(System.in).next()) {
          case "text": System.out.printf("%.2f %s%n", 2.675, stack + " " + stack.pop()); break;
          case "stream": stack.stream().map(x -> x * x).forEach(System.out::println); break;
          case "throw": stack.clear(); stack.pop(); break;
          case "deep": studentsOwnMethod(0); break;
          case "large": System.out.println(new long[1 << 24].length); break;
        }
      }
    }
"""


@thorough
def test_verdicts_are_those_of_the_plain_commands_even_after_damage(cold_judge):
    need("javac")
    judge = cold_judge
    judge.write({"class/a/Main.java": PROGRAM})
    subprocess.run(["javac", "-d", "plain", "class/a/Main.java"], cwd=judge.folder, check=True)
    plain = {word: subprocess.run(["java", "-Xmx32m", "-cp", "plain", "Main"], cwd=judge.folder, input=word,
                                  capture_output=True, text=True)
             for word in ("text", "stream", "throw", "deep", "large")}
    assert [run.returncode for run in plain.values()] == [0, 0, 1, 1, 1]
    answers = {word: run.stdout for word, run in plain.items()}
    judge.write({"p/problem.yaml": "limits: {memory: 32MiB, time: 5s}\ntests:\n  - files: '*.in'\n",
                 **{f"p/{word}.in": word for word in answers}, **{f"p/{word}.ans": answers[word] for word in answers}})

    def check(result):
        tests = {test["name"]: test for test in result["tests"]}
        assert {name: test["verdict"] for name, test in tests.items()} == {
            "text": "AC", "stream": "AC", "throw": "RE", "deep": "RE", "large": "MLE"}
        assert causes(tests["throw"]) == [Message("uncaught-exception", error=Containing("NoSuchElementException"))]
        assert tests["deep"]["cause"] == "stack_overflow"

    # On one job, the third compilation is the first with the compiler's archive.
    judge.write({f"class/{name}/Main.java": f"public class Main {{ int x{name} = y; }}" for name in "012"})

    def grade():
        students = judge.json("grade", "class", "-p", "p", "-j", 1, "--fresh")["students"]
        *refused, right = [student["results"][0] for student in students]
        check(right)
        assert [result["verdict"] for result in refused] == 3 * ["CE"]
        assert refused[2]["compiler_output"] == refused[0]["compiler_output"].replace("x0", "x2")

    grade()
    [archive] = judge.cache.rglob("*.jsa")
    content = archive.read_bytes()
    assert b"studentsOwnMethod" not in content
    middle = len(content) // 2
    archive.write_bytes(content[:middle] + bytes(1 << 20) + content[middle + (1 << 20):])
    grade()
