"""What real student code does, and the verdict that it must get under each isolation and user."""

import json
import os
import re
import subprocess
from dataclasses import dataclass
from xml.etree import ElementTree

import pytest

from harness import SUM_C
from messages import Containing, Message, causes, compile_error
from setups import ISOLATED, PITFALLS, verdicts, under

pytestmark = under(*ISOLATED)
PROGRAMS = PITFALLS / "verdicts"
SMALL = "limits: {memory: 32MiB, output: 1MiB}"
QUICK = "limits: {time: 100ms}"
FLOAT = "compare: {float: 0.001}"
USED_MEMORY = Message("memory-limit", "used more than 32 MiB of memory", limit="32 MiB")
USED_TIME = Message("time-limit", limit="100 ms")
PRINTED = Message("output-limit", "printed more than 1 MiB", limit="1 MiB")
WROTE = Message("output-limit", Containing("to files"), limit="1 MiB")


@dataclass
class Row:
    name: str
    program: str
    verdict: str
    cause: Message | None = None
    given: str = "1 2"
    answer: str = "3"
    problem: str = ""
    course: str = ""
    finding: Message | None = None  # The first one. Only a row that has one is diagnosed.


def printing(name, output, verdict, cause=None, answer="Sum 3\n4", problem=""):
    return Row(name, "print_hex.c", verdict, cause, given=output.hex(), answer=answer, problem=problem)


ROWS = [
    Row("fills a global array", "global_array.c", "MLE", USED_MEMORY, problem=SMALL),
    Row("fills a vector", "vector.cpp", "MLE", USED_MEMORY, problem=SMALL),
    Row("bad_alloc", "bad_alloc.cpp", "MLE", Message("memory-limit", Containing("asked for more memory"))),
    Row("passes the limit briefly", "brief_peak.c", "MLE", USED_MEMORY, problem=SMALL),
    Row("touches a page of 1 GiB", "untouched_array.c", "AC", problem=SMALL),
    Row("recurses a million deep", "recurse.c", "AC", given="1000000", answer="1000000"),
    Row("recurses without end", "recurse.c", "MLE|RE", Message("stack-overflow"), given="-1", problem=SMALL),
    Row("assert", "assertion.c", "RE", Message("failed-assertion")),
    Row("null pointer", "null_pointer.c", "RE", Message("segmentation-fault", Containing("null pointer"))),
    Row("division by zero", "division_by_zero.c", "RE", Message("arithmetic-error", Containing("division by zero"))),
    Row("uncaught exception", "exception.cpp", "RE",
        Message("uncaught-exception", exception="'std::out_of_range'", error="no such cell")),
    Row("exit code 11", "exit_11.c", "RE", Message("exit-code", "ended with exit code 11", code="11")),
    Row("right output, then exit 1", "right_then_exit.c", "RE", Message("exit-code", code="1", output="right")),
    Row("sleeps", "sleep.c", "TLE", Message("idle"), problem=QUICK),
    Row("stops itself", "stop.c", "TLE", Message("idle"), problem=QUICK),
    Row("syncs a file without end", "sync_forever.c", "TLE", USED_TIME, problem=QUICK),
    Row("starts threads without end", "many_threads.c", "RE", Message("thread-limit")),
    Row("waits for input", "wait_for_input.c", "TLE", Message("idle"), problem=QUICK),
    Row("four threads within the limit each", "burn.c", "TLE", USED_TIME, given="4 60", problem=QUICK),
    Row("floods stdout", "flood.c", "OLE", PRINTED, given="stdout", problem=SMALL),
    Row("floods stderr", "flood.c", "OLE", PRINTED, given="stderr", problem=SMALL),
    Row("floods a file", "flood.c", "OLE", WROTE, given="file", problem=SMALL),
    Row("floods many files", "flood.c", "OLE", WROTE, given="files", problem=SMALL),
    Row("leaves a large input unread", "ignore_input.c", "AC", given="1" * 2_000_000),
    Row("closes stdout", "close_stdout.c", "AC"),
    Row("opens /dev/stdin and /dev/stdout", "dev_streams.c", "AC"),
    printing("trailing space", b"Sum 3 \n4\t\n\n", "AC"),
    printing("no final newline", b"Sum 3\n4", "AC"),
    printing("CRLF", b"Sum 3\r\n4\r\n", "AC"),
    printing("other case", b"sum 3\n4\n", "WA", Message("wrong-letter-case")),
    printing("other spacing", b"Sum  3\n4\n", "WA", Message("wrong-spacing", line="1")),
    printing("a prompt", b"Enter n: Sum 3\n4\n", "WA", Message("extra-prompt", prompt='"Enter n:"')),
    printing("nan", b"nan", "WA", Message("wrong-output", got='"nan"'), answer="1.5", problem=FLOAT),
    printing("inf", b"inf", "WA", Message("wrong-output", got='"inf"'), answer="1.5", problem=FLOAT),
    printing("minus zero", b"-0", "AC", answer="0", problem=FLOAT),
    printing("exactly at the tolerance", b"0.301", "AC", answer="0.3", problem=FLOAT),
    printing("just past the tolerance", b"0.30101", "WA",
             Message("wrong-output", 'line 1: expected "0.3", got "0.30101" (the tolerance is 0.001)'),
             answer="0.3", problem=FLOAT),
    Row("freopen, as the problem asks", "freopen.c", "AC", problem="io: {input: alpha.in, output: alpha.out}"),
    Row("freopen, unasked", "freopen.c", "WA", Message("no-output"), finding=Message("missing-file", file="alpha.in")),
    Row("system pause", "system_pause.c", "AC"),
    Row("gets", "gets.cpp", "CE", compile_error(), finding=Message("gets-removed")),
    Row("windows.h", "windows_header.c", "CE", compile_error(),
        finding=Message("windows-only-header", error=Containing("windows.h"))),
    Row("no-break space", "no_break_space.c", "CE", compile_error(),
        finding=Message("lookalike-character", Containing("Hint: ", "no-break space"), code="00A0")),
    Row("full-width semicolon", "full_width.c", "CE", compile_error(),
        finding=Message("lookalike-character", Containing("Hint: ", "full-width"), code="FF1B", plain=";")),
    Row("cin into s + 1", "read_into_offset.cpp", "AC"),
    Row("compiler never ends", "endless_compile.cpp", "CE", Message("build-limit", limit="700 ms"),
        course="languages: {cpp: {compile_time: 700ms}}"),
    Row("compiler eats memory", "hungry_compile.c", "CE", Message("build-limit", limit="100 MiB"),
        course="languages: {c: {compile_memory: 100MiB}}"),
    Row("a million errors", "million_errors.c", "CE", compile_error("stray")),
]


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row.name)
def test_row(site, row):
    site.problem([(row.given, row.answer)], row.problem)
    site.write({row.program: (PROGRAMS / row.program).read_bytes(), "problems/course.yaml": row.course})
    result = site.json("run", row.program) if row.finding else site.run(row.program)
    assert re.fullmatch(row.verdict, result["verdict"]), result["message"]
    assert causes(result) == ([row.cause] if row.cause else [])
    assert not row.finding or result["findings"][0] == row.finding
    assert len(json.dumps(result)) < 100_000


def run_program(site, name, **options):
    site.write({name: (PROGRAMS / name).read_bytes()})
    return site.run(name, **options)


def test_memory_of_the_judge_is_not_the_programs(site):
    site.problem([("1 2", "")], SMALL)
    site.write({"sum.c": (PROGRAMS / "empty_main.c").read_bytes()})
    done = site("run", "sum.c", "--format", "json", env={"LD_PRELOAD": site.helper("ballast.c", "-shared", "-fPIC")})
    assert "ballast" in done.stderr
    [test] = json.loads(done.stdout)["tests"]
    assert test["verdict"] == "AC" and test["memory_kib"] < 10 * 1024


def test_input_may_be_larger_than_the_memory_limit(site):
    site.problem([("1" * 24_000_000, "24000001")], "limits: {memory: 16MiB}")
    assert run_program(site, "count_bytes.c")["verdict"] == "AC"


def test_cpu_time_is_the_sum_over_threads(site):
    site.problem([("4 40", "3")])
    [test] = run_program(site, "burn.c")["tests"]
    assert test["verdict"] == "AC" and test["cpu_ms"] >= 160


def test_a_loaded_machine_changes_no_verdict(site):
    site.problem([("1 140", "3"), ("1 170", "3"), ("1 260", "3")], "limits: {time: 200ms}")
    one_core = ["taskset", "-c", str(min(os.sched_getaffinity(0)))]
    load = subprocess.Popen([*one_core, "sh", "-c", "ulimit -t 20; while :; do :; done"])
    try:
        result = run_program(site, "burn.c", prefix=one_core)
    finally:
        load.kill()
        load.wait()
    assert verdicts(result) == ["AC", "AC", "TLE"]
    assert result["tests"][1]["close"]


def test_binary_output_stays_inert_in_every_format(site):
    site.problem([(b"3\0\x1b[31m\xff\xfe<!--<script>alert(1)</script>\n".hex(), "3")])
    site.write({"submissions/student-01/sum.c": (PROGRAMS / "print_hex.c").read_bytes()})
    shown = {name: site("run", "submissions/student-01", "--no-diagnosis", "--format", name, exit=1).stdout
             for name in ["text", "json", "junit"]}
    assert json.loads(shown["json"])["verdict"] == "WA"
    assert ElementTree.fromstring(shown["junit"]).find(".//failure") is not None
    site("grade", "submissions", "--out", "out", exit=0)
    pages = [page.read_text(encoding="utf-8") for page in (site.folder / "out").rglob("*.html")]
    assert pages and not any("<!--<script" in page or "(1)</script" in page for page in pages)
    assert not any(re.search("[\0\x1b]", text) for text in [*shown.values(), *pages])


@pytest.mark.parametrize("encoding", ["gbk", "utf-16", "utf-8-sig"])
def test_source_encoding(site, encoding):
    site.problem([("1 2", "答案")])
    # In GBK the last character of the comment ends with the byte of a backslash.
    site.write({"sum.c": '#include <stdio.h>\r\n// 計算\u4e57\r\nint main(void) { puts("答案"); }\r\n'.encode(encoding)})
    assert site.run("sum.c", *(["--encoding", "gbk"] if encoding == "gbk" else []))["verdict"] == "AC"


@pytest.mark.parametrize("name", ["my hw.v2.CPP", "-o.cpp", "作业.cpp", "@list.cpp"])
def test_file_name(site, name):
    site.problem([("1 2", "3")])
    site.write({name: SUM_C})
    result = site.run(f"./{name}")
    assert (result["verdict"], result["language"]) == ("AC", "cpp")


def test_java_with_any_class_name_a_package_and_most_of_its_memory(site):
    site.need("javac")
    site.problem([("1 2", "答案 é 3")], "limits: {memory: 256MiB, time: 5s}")
    site.write({"submissions/student-01/sum.java": (PROGRAMS / "Homework.java").read_bytes()})
    for regrade in [["--fresh"], ["--fresh"], []]:
        result = site.grade(*regrade)["student-01"]
        assert result["verdict"] == "AC", result
