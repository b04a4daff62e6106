"""`judge run` says why a submission failed, or says nothing."""

import pytest

from harness import need, thorough, unavailable
from mistakes import MISTAKES, PROBLEMS, WITHOUT_A_HINT

BY_NAME = {(mistake.language, mistake.name): mistake for mistake in MISTAKES}


def label(mistake):
    return f"{mistake.language.split()[0]}-{mistake.name}"


def run_mistake(judge, mistake, *options):
    need(*["javac"] * mistake.language.startswith("java"), *mistake.tool.split())
    judge.write({**PROBLEMS, mistake.file: mistake.source.encode()})
    result = judge.json("run", mistake.file, "-p", mistake.problem, *options, exit=int(mistake.verdict != "AC"))
    assert result["verdict"] in mistake.verdict.split(), result
    return result


@thorough
@pytest.mark.parametrize("mistake", [pytest.param(mistake, marks=[thorough] * (index % 3 > 0))
                                     for index, mistake in enumerate(MISTAKES)], ids=label)
def test_a_mistake_gets_its_line_and_its_cause(judge, mistake):
    result = run_mistake(judge, mistake)
    assert result["findings"], result
    finding = result["findings"][0]
    assert finding["kind"] == mistake.kind and mistake.words in finding["text"]
    if mistake.line:
        assert (finding["file"], finding["line"]) == (mistake.file, mistake.line)
        assert finding["source_line"].endswith("<-")


@pytest.mark.parametrize("program", WITHOUT_A_HINT, ids=label)
def test_no_hint_is_better_than_a_guess(judge, program):
    result = run_mistake(judge, program)
    # Where a character was printed, or the time went, is no guess at a cause.
    assert {found["kind"] for found in result["findings"]} <= {"printing-line", "endless-loop"}
    assert result["verdict"] != "AC" or result["findings"] == []
    assert "hint" not in result and "hint" not in result["message"].lower()


@pytest.mark.parametrize("name", ["gets", "windows-header", "no-break-space", "full-width-semicolon", "freopen"])
def test_the_message_carries_a_one_line_hint(judge, name):
    mistake = BY_NAME["cpp", name]
    message = run_mistake(judge, mistake)["message"]
    assert mistake.words in message and "\n" not in message


@pytest.mark.parametrize("printed, verdict, score", [("all", "AC", 100), ("half", "WA", 50), ("none", "RE", 0)])
def test_a_crashed_thread_costs_no_points(judge, printed, verdict, score):
    judge.write({
        "p/problem.yaml": "compare: {checker: check.py, protocol: testlib}\ntests: [{in: 1, out: all}]",
        "p/check.py": """
            import sys
            word = open(sys.argv[2]).read().strip()
            if word == "half": print("partially correct (50)", file=sys.stderr)
            sys.exit({"all": 0, "half": 3, "none": 1}[word])""",
        "a.py": f"import threading\nprint('{printed}')\nthreading.Thread(target=lambda: 1 // 0).start()"})
    result = judge.json("run", "a.py", "-p", "p")
    assert (result["verdict"], result["score"]) == (verdict, score), result


def test_diagnosis_changes_no_verdict_and_can_be_switched_off(judge):
    mistake = BY_NAME["cpp", "int-overflow"]
    diagnosed, plain = run_mistake(judge, mistake), run_mistake(judge, mistake, "--no-diagnosis")
    assert diagnosed["findings"] and not plain["findings"]
    assert all(diagnosed[key] == plain[key] for key in ("verdict", "score", "message", "groups"))


@pytest.mark.parametrize("isolation", ["namespaces", "landlock"])
@pytest.mark.parametrize("key", [("cpp", "off-by-one"), ("c", "uninitialised-malloc")], ids=["asan", "valgrind"])
def test_the_checkers_work_in_each_isolation(judge, key, isolation):
    judge.write({**PROBLEMS, "right.c": 'int puts(const char*); int main(void) { puts("15"); }'})
    if judge("run", "right.c", "-p", "total", "--isolation", isolation).returncode != 0:
        unavailable(f"{isolation} does not work here")
    assert run_mistake(judge, BY_NAME[key], "--isolation", isolation)["findings"][0]["line"] == BY_NAME[key].line


def test_a_crash_is_followed_through_several_files(judge):
    judge.write({**PROBLEMS, "total/-main.c": """
        #include "lib/table.h"
        int main(int count, char** words) { return look_up(count + 99999999); }
    """, "total/lib/table.h": """
        int table[10];
        static int look_up(int index) { return table[index]; }
    """})
    findings = judge.json("run", "total", exit=1)["findings"]
    assert [(found["file"], found["line"]) for found in findings[::2]] == [("lib/table.h", 2), ("-main.c", 2)]
    assert [found["kind"] for found in findings] == ["index-out-of-range", "variables", "caller"]
    assert [found["text"] for found in findings[1:]] == ["At that moment: index = 100000000", "Called from here."]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gbk"])
def test_the_quoted_line_is_the_same_however_the_file_was_saved(judge, encoding):
    judge.write({**PROBLEMS, "total.py": "# 总和\r\nprint(1 // 0)  # 除法\r\n".encode(encoding)})
    stated = ["--encoding", "gbk"] if encoding == "gbk" else []
    finding = judge.json("run", "total.py", *stated, exit=1)["findings"][0]
    assert (finding["line"], finding["source_line"]) == (2, "print(1 // 0)  # 除法")


def test_a_debug_line_is_found_in_a_long_output(judge):
    judge.write({
        "problems/count/problem.yaml": "reference: count.py\ntests: [{in: 20000}]",
        "problems/count/count.py": "for i in range(int(input())): print(i)",
        "count.py": "for i in range(int(input())):\n    print(i)\n    if i == 9000: print('got here')",
    })
    finding = judge.json("run", "count.py", exit=1)["findings"][0]
    assert (finding["kind"], finding["values"]["text"], finding["line"]) == ("prompt-or-label", '"got here"', 3)


def test_a_program_that_ignores_the_problems_files_is_told_their_names(judge):
    judge.write({
        "problems/total/problem.yaml": "io: {input: total.in, output: total.out}\ntests: [{in: 1, out: 1}]",
        "total.py": "print(1)",
    })
    assert "reads from total.in and writes to total.out" in judge.json("run", "total.py", exit=1)["message"]


@pytest.mark.parametrize("file, source", [
    ("total.py", "raise ValueError(input())"),
    ("total.c", '#include <stdio.h>\nint a[2]; int main(void) { int i; scanf("%d", &i); return a[i]; }'),
])
def test_a_hidden_test_is_diagnosed_only_when_revealed(judge, file, source):
    judge.write({file: source, "problems/total/problem.yaml": "tests: [{in: 987654321, out: 1, hidden: true}]"})
    for output_format in ("text", "json", "junit", "github", "markdown", "gradescope"):
        done = judge("run", file, "--format", output_format, exit=1)
        assert "987654321" not in done.stdout + done.stderr
    assert "987654321" in judge.json("run", file, "--reveal", exit=1)["findings"][0]["text"]


@pytest.mark.parametrize("ending, line", [
    pytest.param("total(-1)", 4, id="endless"),
    pytest.param("threading.Thread(target=total, args=[-1]).start()", 4, id="endless in a thread"),
    pytest.param("sys.setrecursionlimit(250000); total(-1)", 4, id="the traceback fills the memory"),
    pytest.param("sys.setrecursionlimit(250000); threading.Thread(target=total, args=[-1]).start()", 4,
                 id="the traceback fills the memory in a thread"),
    pytest.param("total(50000)", None, id="deep, but data fills the memory"),
])
def test_python_without_a_recursion_limit_is_told_of_a_stack_overflow(judge, ending, line):
    judge.write({"p/problem.yaml": "limits: {memory: 64MiB, time: 3s}\ntests: [{in: 1, out: 1}]", "deep.py": f"""\
        import sys, threading
        sys.setrecursionlimit(10**9)
        def total(n):
            return n + total(n - 1) if n else len([[i] for i in range(3000000)])
        {ending}
        """})
    result = judge.json("run", "deep.py", "-p", "p", exit=1)
    assert result["verdict"] == "MLE"
    assert [finding["line"] for finding in result["findings"]] == [line] * bool(line)
    assert result["message"] == result["tests"][0]["message"]
    assert result["causes"][0]["kind"] == ("stack-overflow" if line else "memory-limit")


def test_endless_recursion_is_found_in_a_called_function(judge):
    """The second run needs the test's driver too, or nothing would call the function."""
    judge.write({"p/problem.yaml": "limits: {memory: 64MiB, time: 3s}\ntests: [{call: total(-1), returns: '1'}]",
                 "deep.py": "import sys\nsys.setrecursionlimit(10**9)\ndef total(n):\n    return n + total(n - 1)\n"})
    result = judge.json("run", "deep.py", "-p", "p", exit=1)
    assert (result["verdict"], result["causes"][0]["kind"]) == ("MLE", "stack-overflow")
    assert result["message"] == "stack overflow in total(-1): used more than 64 MiB of memory"
    assert (result["findings"][0]["kind"], result["findings"][0]["line"]) == ("deep-recursion", 4)


@pytest.mark.parametrize("extension, family, is_hinted", [
    (".cpp", "", True), (".own", "family: cpp,", True), (".own", "", False), (".cpp", "family: none,", False),
])
def test_a_course_s_own_language_is_diagnosed_by_its_family(judge, extension, family, is_hinted):
    course = f"""languages:
      cpp20: {{{family} extensions: [{extension}], tool: g++, run: "{{binary}}",
              compile: "{{tool}} -std=c++20 -o {{binary}} -x c++ {{sources}}"}}
    """
    judge.write({**PROBLEMS, "problems/course.yaml": course.encode(), "a" + extension: "void main() {}\n"})
    result = judge.json("run", "a" + extension, "-p", BY_NAME["cpp", "gets"].problem, exit=1)
    assert (result["language"], result["verdict"]) == ("cpp20", "CE")
    assert result["findings"][0]["kind"] == ("void-main" if is_hinted else "compile-error")
