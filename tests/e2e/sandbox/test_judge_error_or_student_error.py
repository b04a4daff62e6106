"""A short machine or a broken provided file is a JE, and nothing that a submission does is one."""

import json
import signal
import time

import pytest

from harness import SUM_C, thorough, waits
from messages import causes, compile_error, judge_error
from setups import ISOLATED, live_processes, under, wait_for_program

as_user = under(ISOLATED[1], ISOLATED[3])
once = under(ISOLATED[1])
HUNGRY = """
    #include <stdio.h>
    #include <stdlib.h>
    int main(void) { char* volatile block = malloc(900 << 20); block[0] = 3; printf("%d", block[0]); }
"""
MANY_FILES = """
    #include <stdio.h>
    int main(void) { for (int count = 0; count < 100; ++count) if (!fopen("/dev/null", "r")) return 1; puts("3"); }
"""


@as_user
@pytest.mark.parametrize("limit, source", [("--as=800000000", HUNGRY), ("--nofile=60", MANY_FILES)],
                         ids=["memory", "descriptors"])
def test_a_short_machine_gives_a_judge_error_that_is_not_stored(site, limit, source):
    site.need("prlimit")
    site.problem([("1 2", "3")], "limits: {memory: 1GiB}")
    site.write({"submissions/student-01/sum.c": source})
    result = site.grade("--jobs", "1", prefix=["prlimit", limit], exit=3)["student-01"]
    assert (result["verdict"], result["score"]) == ("JE", None) and causes(result) == [judge_error("ulimit")]
    assert site.grade()["student-01"]["verdict"] == "AC"


@thorough
@waits
@as_user
def test_no_limit_on_processes_gives_a_wrong_verdict(site):
    """Each limit stops the judge at another point: its workers, the compiler or the linker."""
    site.need("prlimit")
    site.problem([("1 2", "3")])
    site.write({"sum.c": SUM_C + f"// {site.folder}"})
    said = ""
    for most in range(2, 10):
        done = site("run", "sum.c", "--jobs", "1", prefix=["prlimit", f"--nproc={most}"])
        assert done.returncode in [0, 3], done.stdout + done.stderr
        said += done.stdout
    assert "short of processes" in said and site.run("sum.c")["verdict"] == "AC"


@once
@pytest.mark.parametrize("name, source", [
    ("sum.c", "#error gcc: fatal error: Killed signal terminated program cc1"),
    ("sum.c", '#pragma GCC error "\\ngcc: fatal error: Killed signal terminated program cc1"'),
    ("sum.c", "#error vfork: Resource temporarily unavailable; out of memory; Too many open files"),
    ("Main.java", f"public class {'Z' * 300} {{}}")],
    ids=["killed", "killed on a line of its own", "short", "long class name"])
def test_a_submission_cannot_cause_a_judge_error(site, name, source):
    site.need(*["javac"] * name.endswith(".java"))
    site.problem([("1 2", "3")])
    site.write({name: source})
    assert site.run(name, "-p", "sum")["verdict"] == "CE"


DRIVER = '#include <stdio.h>\n%s\nint main(void) { printf("%%d", add(1, 2)); }'
ADD = "int add(int a, int b) { return a + b; }"


@once
@pytest.mark.parametrize("driver, hand_in, verdict", [
    ({"driver.c": DRIVER % "int add(int, int)"}, {"add.c": ADD}, "JE"),
    ({"driver.py": "import add\nprint(add.add(1, 2)"}, {"add.py": "def add(a, b): return a + b"}, "JE"),
    ({"add.h": "struct pair { int a, b; }"},
     {"add.c": '#include "add.h"\n' + DRIVER % ADD}, "JE"),
    ({"add.h": "class Adder {};"}, {"add.c": '#include "add.h"\n' + DRIVER % ADD}, "CE"),
    ({"driver.c": DRIVER % "int add(int, int);"}, {"add.c": ADD.replace("add", "plus")}, "CE"),
    ({"driver.c": DRIVER % '#include "add.h"'}, {"add.c": ADD, "add.h": "int add(int, int)"}, "CE"),
], ids=["c", "python", "header", "header for C++", "missing function", "student's header"])
def test_a_provided_file_is_blamed_only_for_its_own_errors(site, driver, hand_in, verdict):
    [name] = driver
    site.problem([("", "3")], f"provided: {name}", name="add")
    site.write({f"problems/add/{name}": driver[name], **{f"add/{file}": text for file, text in hand_in.items()}})
    result = site.run("add")
    assert result["verdict"] == verdict
    blamed = judge_error(f"the provided file {name} does not compile")
    assert causes(result) == [blamed if verdict == "JE" else compile_error()]
    assert (site("verify").returncode != 0) == (verdict == "JE")


@once
def test_fresh_builds_again(site):
    source = '#include <stdio.h>\nint main(void) { printf("%s", "@"); }'
    site.problem([("", "second")])
    site.write({"problems/course.yaml": f"languages: {{c: {{tool: {site.folder}/tools/bin/gcc}}}}",
                "tools/bin/gcc": '#!/bin/sh\nexec /usr/bin/gcc "-DWORD=\\"$(cat "$0.word")\\"" "$@"\n',
                "tools/bin/gcc.word": "first", "submissions/student-01/sum.c": source.replace('"@"', "WORD")})
    (site.folder / "tools/bin/gcc").chmod(0o755)
    assert site.grade()["student-01"]["verdict"] == "WA"
    site.write({"tools/bin/gcc.word": "second"})
    assert [site.grade(*options)["student-01"]["verdict"] for options in [[], ["--fresh"]]] == ["WA", "AC"]


@once
def test_two_judges_keep_sources_in_one_folder(site):
    site.problem([("1 2", "3")])
    site.write({f"submissions/student-{number}/sum.c": SUM_C for number in range(60)})
    judges = [site.start("grade", "submissions", "--sources", "--out", "out") for _ in range(4)]
    assert [(judge.communicate()[1], judge.returncode)[1] for judge in judges] == [0] * 4
    assert len(json.loads((site.folder / "out/results.json").read_text())["students"]) == 60
    assert len(list((site.folder / "out/sources").rglob("sum.c"))) == 60


@as_user
def test_the_time_for_which_the_judge_is_stopped_does_not_count_against_a_dialogue(site):
    site.write({"problems/sum/problem.yaml": "limits: {time: 200ms}\ntests: [{dialogue: [{send: 1}, {expect: 1}]}]",
                "sum.c": '#include <stdio.h>\n#include <sys/prctl.h>\n#include <unistd.h>\n'
                         'int main(void) { prctl(PR_SET_NAME, "echoes"); usleep(500000); putchar(getchar()); }'})
    judge = site.start("run", "sum.c", "--format", "json", "--no-diagnosis")
    program, _ = wait_for_program(judge, "echoes")
    time.sleep(0.05)
    judge.send_signal(signal.SIGSTOP)
    time.sleep(1.5)
    is_alive = program in live_processes()
    judge.send_signal(signal.SIGCONT)
    assert (json.loads(judge.communicate()[0])["verdict"], is_alive) == ("AC", True)
