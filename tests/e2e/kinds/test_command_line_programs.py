"""Command-line programs, looser comparisons, and what a problem asks of the code itself."""

import zipfile

import pytest

from harness import need
from messages import Message, causes, compile_error

# Copies a file, reversed, to each name that follows. Each macro is one mistake.
REVERSE = r"""
    #include <stdio.h>
    int main(int argc, char** argv) {
      static char bytes[99];
      FILE* in = argc < 3 ? NULL : fopen(argv[1], "rb");
      if (!in) {
        fputs(argc < 3 ? "usage: reverse IN OUT...\n" : "cannot open file\n", ERRORS);
        return FAILURE;
      }
      int size = fread(bytes, 1, sizeof bytes, in);
      for (int name = 2; name < argc; ++name) {
        FILE* out = fopen(argv[name], "wb");
        for (int at = size - 1; at >= LAST; --at) fputc(bytes[at], out);
      }
      EXTRA;
    }
    """


def reverse(**mistakes):
    macros = {"ERRORS": "stderr", "FAILURE": 2, "LAST": 0, "EXTRA": "", **mistakes}
    return "".join(f"    #define {name} {value}\n" for name, value in macros.items()) + REVERSE


TOOL = {
    "problems/p/problem.yaml": """
        reference: right.c
        tests:
          - {name: usage, exit: nonzero, err: reference}
          - {name: absent, arguments: [no.txt, x], out: "", err: cannot open, exit: 2, compare: contains,
             description: A file that is not there, hint: Test what fopen returns.}
          - {name: code, arguments: [no.txt, x], exit: reference}
          - {name: text, arguments: [d/in.txt, out.txt], extra_files: {d/in.txt: data/words.txt},
             output_files: {out.txt: data/reversed.txt}}
          - {name: binary, arguments: [bytes.raw, a.bin, b.bin], extra_files: data/bytes.raw, output_files: ["*.bin"]}
        """,
    "problems/p/right.c": reverse(),
    "problems/p/data/words.txt": b"ab\ncd",
    "problems/p/data/reversed.txt": b"\xef\xbb\xbfdc\r\nba\r\n",
    "problems/p/data/bytes.raw": b"\xff\x00\r\n\x01",
}


def failures(result):
    return {test["name"]: (test["verdict"], *causes(test)) for test in result["tests"] if test["verdict"] != "AC"}


def sentences(result):
    return {test["name"]: f"{test['verdict']} {test['message']}" for test in result["tests"] if test["verdict"] != "AC"}


def run(judge, source, name="main.c", *options):
    judge.write({name: source})
    return judge.json("run", name, "--problem", "p", *options)


def test_a_tool_loses_just_the_tests_that_it_gets_wrong(judge):
    judge.write(TOOL)
    assert run(judge, reverse())["score"] == 100
    wrong_code = ("WA", Message("wrong-exit-code", expected="2", got="1"))
    result = run(judge, reverse(FAILURE=1))
    assert failures(result) == {"absent": wrong_code, "code": wrong_code}
    assert sentences(result) == {"absent": "WA expected exit code 2, got 1; hint: Test what fopen returns.",
                                 "code": "WA expected exit code 2, got 1"}
    result = run(judge, reverse(LAST=1))
    assert failures(result) == {
        "text": ("WA", Message("wrong-output", subject="file out.txt", line="2", expected='"ba"', got='"b"')),
        "binary": ("WA", Message("wrong-byte", subject="file a.bin", offset="4", expected="0xff",
                                 got="the end of the file", size="4 bytes", expected_size="5"))}
    assert sentences(result) == {
        "text": 'WA in the file out.txt: line 2: expected "ba", got "b"',
        "binary": "WA in the file a.bin: the first difference is at offset 4 (0x4): expected 0xff, got the end of "
                  "the file; it has 4 bytes, not 5"}
    assert failures(run(judge, reverse(EXTRA='fopen("c.bin", "w")'))) == {
        "binary": ("WA", Message("extra-output-file", file="c.bin"))}
    result = run(judge, reverse(ERRORS="stdout"))
    assert failures(result)["absent"] == (
        "WA", Message("missing-text", subject="standard error", expected='"cannot open"'))
    assert sentences(result)["absent"] == (
        'WA on standard error: expected a text that contains "cannot open"; hint: Test what fopen returns.')


def test_a_crash_is_not_an_exit_code_and_files_are_limited(judge):
    judge.write({"problems/p/problem.yaml": "limits: {output: 1MiB}\ntests: [{exit: 1}, {exit: any}]"})
    assert run(judge, "print('free words'); exit(1)", "main.py")["score"] == 100
    for source, verdict in ("1 / 0", "RE"), ("import os; os.abort()", "RE"), (
            "for n in range(9): open(str(n), 'w').write('x' * 900000)", "OLE"):
        assert [test["verdict"] for test in run(judge, source, "main.py")["tests"]] == [verdict] * 2


def test_a_failure_shows_its_description_and_arguments_unless_hidden(judge):
    judge.write({**TOOL, "main.c": reverse(FAILURE=1)})
    for options in (), ("--format", "junit"), ("--format", "gradescope"):
        shown = judge("run", "main.c", "--problem", "p", *options).stdout
        assert all(part in shown for part in ("A file that is not there", "no.txt x", "Test what fopen")), shown
    judge.write({"problems/p/problem.yaml": "tests: [{arguments: sesame, exit: 2, hidden: true, hint: sesame, "
                                            "description: sesame}]"})
    assert "sesame" not in judge("run", "main.c", "--problem", "p", "--format", "json", exit=1).stdout


def test_a_kit_judges_a_tool_alike(judge):
    judge.write(TOOL)
    judge("verify", exit=0)
    judge("pack", "--out", "kit", exit=0)
    for source in reverse(), reverse(FAILURE=1), reverse(LAST=1):
        in_kit, in_course = run(judge, source, "main.c", "--problems", "kit/problems"), run(judge, source)
        assert (failures(in_kit), sentences(in_kit)) == (failures(in_course), sentences(in_course))


def test_answers_are_found_by_pattern(judge):
    judge.write({
        "problems/p/problem.yaml": """
            tests:
              - {files: "input/input*.txt", answers: "output/output*.txt"}
              - {files: "t/*.in", answers: {out: "t/*.out", err: "t/*.err", exit: "t/*.rc", arguments: "t/*.args"}}
            """,
        "problems/p/input/input7.txt": "x\n", "problems/p/output/output7.txt": "x\n",
        "problems/p/t/a.in": "y\n", "problems/p/t/a.out": "y\n", "problems/p/t/a.err": "two words\n",
        "problems/p/t/a.rc": b"\xef\xbb\xbf1\r\n", "problems/p/t/a.args": b"'two words'\r\n",
        "problems/p/t/b.in": "z\n", "problems/p/t/b.out": "z\n"})
    assert run(judge, "import sys; print(input()); sys.exit(*sys.argv[1:])", "main.py")["score"] == 100
    assert list(failures(run(judge, "print(input())", "main.py"))) == ["a"]
    judge("pack", "--out", "kit", exit=0)


def test_looser_comparisons(judge):
    judge.write({"problems/p/right.py": "print('b (1)\\na')", "problems/p/problem.yaml": r"""
        reference: right.py
        tests:
          - {name: contains, out: "b (1)", compare: contains}
          - {name: ends, out: a, compare: ends_with}
          - {name: regex, out: '^b \(\d\)$', compare: regex}
          - {name: quoted, compare: regex}
          - {name: unordered, out: "a\nb (1)", compare: unordered_lines}
          - {name: several, out: ["a\nb (1)", "b (1)\na"]}
        """})
    judge("pack", "--out", "kit", exit=0)
    for output, failed in (("b (1)\\na", []), ("a\\nb (1)", ["ends", "quoted"]),
                           ("x\\nb (1)\\na", ["unordered", "several"]),
                           ("b 1\\na", ["contains", "regex", "quoted", "unordered", "several"])):
        for problems in "problems", "kit/problems":
            assert list(failures(run(judge, f"print('{output}')", "main.py", "--problems", problems))) == failed


def test_forbidden_and_required_names_and_gates(judge):
    judge.write({"problems/p/problem.yaml": """
        tests:
          - group: g
            score: all
            tests: [{out: "1"}, {name: own-sort, forbid: [sorted, heapq.merge], gate: true}]
          - {name: classes, require: [class], points: 5}
        """})
    assert run(judge, "class A: 'sorted'  # sorted\nunsorted = merge = 1\nprint(1)", "main.py")["score"] == 100
    assert run(judge, "print(1)  # class", "main.py")["score"] == 95
    for use, name in (("print(len(sorted('a')))", "'sorted'"), ("print(f'{sorted([1])[0]}')", "'sorted'"),
                      ("print(2) or heapq . merge", "'heapq.merge'")):
        result = run(judge, f"class A: pass\n{use}", "main.py")
        assert (result["score"], [group["score"] for group in result["groups"]]) == (0, [0, 0])
        assert failures(result)["g/own-sort"] == ("WA", Message("forbidden-name", place="main.py:2", name=name))
    assert sentences(result)["g/own-sort"] == "WA main.py:2 uses 'heapq.merge', which is not allowed here"
    assert "until the test g/own-sort passes" in judge("run", "main.py", "--problem", "p", exit=1).stdout
    judge("pack", "--out", "kit", exit=0)
    assert judge.json("run", "main.py", "--problem", "p", "--problems", "kit/problems")["score"] == 0


def test_files_languages_and_flags_of_one_problem(judge):
    source = '#include <stdio.h>\nint main(void) { int unused; puts("1"); }'
    judge.write({"problems/q/problem.yaml": "tests: [{out: '1'}]", "problems/p/problem.yaml": """
        only_languages: [c]
        languages: {c: {add_flags: -Wall -Werror}}
        required_files: [one.c]
        tests: [{out: "1"}]
        """})
    judge("pack", "--out", "kit", exit=0)
    for problems in ("--problems", "problems"), ("--problems", "kit/problems"):
        assert run(judge, source.replace("int unused;", ""), "one.c", *problems)["score"] == 100
        assert causes(run(judge, source, "one.c", *problems)) == [compile_error("unused")]
        assert causes(run(judge, source, "two.c", *problems)) == [
            Message("missing-required-file", required="one.c", files="two.c")]
    assert judge.json("run", "one.c", "--problem", "q")["score"] == 100
    judge.write({"problems/p/problem.yaml": "only_languages: c\ntests: [{out: '1'}]"})
    assert causes(run(judge, "print(1)", "one.py")) == [Message("refused-language", owner="problem", language="Python")]


def test_memcheck_names_the_line(judge):
    need("valgrind")
    judge.write({"problems/p/problem.yaml": "limits: {time: 100ms}\ntests: [{out: '1'}, {out: '1', memcheck: true}]"})
    start = '#include <stdio.h>\n#include <stdlib.h>\nint main(void) {\nint* p = malloc(8); puts("1");\n'
    assert failures(run(judge, start + "free(p); }")) == {}
    leak = run(judge, start + "p = 0; }")
    assert failures(leak) == {"02": ("WA", Message("memory-leak", size="8 bytes", file="main.c", line="4"))}
    assert sentences(leak) == {"02": "WA memory leak: 8 bytes allocated at main.c:4 and never freed"}
    assert failures(run(judge, start + "p[2] = 0; free(p); }")) == {
        "02": ("WA", Message("outside-block", access="writes", place=" at main.c:5", other_place=" at main.c:4"))}
    assert failures(run(judge, "print(1)", "main.py")) == {}
    judge("pack", "--gradescope", "--out", "staff", exit=0)
    assert b"valgrind" in zipfile.ZipFile(judge.folder / "staff/p-autograder.zip").read("settings.sh")


def test_verify_neither_times_valgrind_nor_asks_to_validate_no_input(judge):
    need("valgrind")
    judge.write({"problems/p/problem.yaml": "reference: one.c\ntests: [{out: '1'}, {out: '1', memcheck: true}]",
                 "problems/p/one.c": '#include <stdio.h>\nint main(void) { puts("1"); }'})
    report = judge.json("verify", "p", exit=0)["problems"][0]
    assert "inputs" not in [check["name"] for check in report["checks"]]
    under_valgrind = judge.json("run", "problems/p/one.c")["tests"][1]["cpu_ms"]
    assert report["timing"]["slowest_accepted"]["cpu_ms"] < under_valgrind / 2


def test_a_tests_hint_is_not_for_code_that_does_not_compile(judge):
    judge.write({"problems/p/problem.yaml": "tests: [{out: '1', hint: Count again}, {forbid: goto}]"})
    assert "Count again" in str(run(judge, "print(2)", "main.py"))
    assert "Count again" not in str(run(judge, "print(", "main.py"))


@pytest.mark.parametrize("test, fix", [
    ("{stderr: usage}", "did you mean 'err'?"),
    ("{out: 'a(', compare: regex}", "put \\ before"),
    ("{err: '(?=a)', compare: regex}", "no look-around"),
    ("{exit: 256}", "from 0 to 255"),
    ("{in: '1', forbid: [sort]}", "move it to a test of its own"),
    ("{forbid: 'sort, qsort'}", "write a list"),
    ("{extra_files: {../x: problem.yaml}, exit: 0}", "not inside"),
    ("{files: '*.yaml', answers: '*.txt'}", "no test has a file"),
    ("{dialogue: [{matches: '['}]}", "does not compile"),
    ("{dialogue: [{send: a, expect: b}]}", "one key"),
    ("{dialogue: [{send: a}], out: b}", "does not go with 'dialogue'"),
])
def test_a_slip_is_named_with_its_line_and_fix(judge, test, fix):
    judge.write({"problems/p/problem.yaml": f"tests:\n  - {test}\n"})
    said = judge("verify", "p", exit=2)
    assert "problem.yaml:2:" in said.stdout + said.stderr and fix in said.stdout + said.stderr
