"""When the problem or the machine is at fault, the result says so and no student gets a zero for it."""

import json
import os
import signal

import pytest

from harness import SUM_C, thorough, waits
from messages import causes, judge_error
from setups import AUTO, ISOLATED, PITFALLS, under, verdicts, wait_for_program

FAULTS = {
    "crashes": ((PITFALLS / "verdicts/null_pointer.c").read_text(), "segmentation fault"),
    "does not compile": ("int main(void) { return undeclared; }", "does not compile"),
    "hangs": ((PITFALLS / "verdicts/sleep.c").read_text(), "did not finish"),
}
PROBLEMS = {
    "checker": "compare: {checker: faulty.c, protocol: testlib}\ntests: [{in: 1 2, out: '3'}]",
    "generator": "reference: sum.c\ntests: [generate: faulty.c]",
    "validator": "reference: sum.c\nvalidator: faulty.c\ntests: [in: 1 2]",
    "reference": "reference: faulty.c\ntests: [in: 1 2]",
}


@thorough
@waits
@under(*ISOLATED)
@pytest.mark.parametrize("fault", FAULTS)
def test_a_faulty_program_of_the_problem(site, fault):
    for role, problem in PROBLEMS.items():
        site.write({"sum.c": SUM_C, f"problems/{role}/sum.c": SUM_C, f"problems/{role}/faulty.c": FAULTS[fault][0],
                    f"problems/{role}/problem.yaml": problem})
    # All at once, since a hang takes the whole of a program's ten seconds.
    judges = {role: site.start("run", "sum.c", "-p", role, "--format", "json") for role in PROBLEMS}
    for role, judge in judges.items():
        result = json.loads(judge.communicate()[0])
        assert (judge.returncode, result["verdict"], result["score"]) == (3, "JE", None)
        assert causes(result) == [judge_error(f"the {role} faulty.c", FAULTS[fault][1])]


@under(*ISOLATED)
@pytest.mark.parametrize("tool, says", [
    ("no-such-python", "no-such-python, which is not installed; run: sudo apt-get install python3"),
    ("/bin/false", "/bin/false"),
], ids=["missing", "broken"])
def test_a_toolchain_that_does_not_work(site, tool, says):
    site.problem([("1 2", "3")])
    site.write({"problems/course.yaml": f"languages: {{python: {{tool: {tool}, locate: []}}}}",
                "submissions/student-01/sum.py": "print(3)", "submissions/student-02/sum.c": SUM_C})
    first, second = site.grade(exit=3).values()
    assert (first["verdict"], first["score"]) == ("JE", None) and causes(first) == [judge_error(says)]
    assert second["score"] == 100


@under(*ISOLATED)
def test_a_worker_that_dies(site):
    site.problem([("1 2", "3")], "limits: {time: 30s}")
    site.write({"submissions/student-01/sum.c": (PITFALLS / "verdicts/sleep.c").read_bytes(),
                "submissions/student-02/sum.c": SUM_C})
    judge = site.start("grade", "submissions", "--jobs", "1", "--fresh", "--format", "json")
    _, worker = wait_for_program(judge, "judge-program")
    os.kill(worker, signal.SIGKILL)
    first, second = [student["results"][0] for student in json.loads(judge.communicate()[0])["students"]]
    assert (judge.returncode, first["verdict"], first["score"]) == (3, "JE", None)
    assert causes(first) == [judge_error("worker died")] and second["score"] == 100
    assert not any(site.temporary.iterdir())


def with_small_disk(site, folder, size):
    (site.folder / folder).mkdir(exist_ok=True)
    return site.after_mounting(f"mount -t tmpfs -o size={size} none {folder}")


@under(*ISOLATED)
def test_a_full_cache_changes_no_result(site):
    site.problem([("1 2", "3"), ("2 2", "5")])
    site.write({"sum.c": SUM_C})
    done = site("run", "sum.c", "--no-diagnosis", "--format", "json", exit=1, env={"JUDGE_CACHE_DIR": "cache"},
                prefix=with_small_disk(site, "cache", "8k"))
    assert verdicts(json.loads(done.stdout)) == ["AC", "WA"] and "No space left" in done.stderr


@under(*[setup for setup in ISOLATED if setup.isolation == "landlock"])
def test_a_full_scratch_disk_is_not_the_students_fault(site):
    """Under namespaces the scratch folder is not on a disk."""
    site.problem([("1 2", "3")], "limits: {output: 64MiB}")
    site.write({"submissions/student-01/sum.py": "open('notes', 'w').write('x' * 50_000_000)\nprint(3)",
                "submissions/student-02/sum.py": "print(3)"})
    first, second = site.grade("--jobs", "1", "--fresh", exit=3, prefix=with_small_disk(site, "tmp", "32m")).values()
    assert (first["verdict"], first["score"]) == ("JE", None) and causes(first) == [judge_error("disk is full")]
    assert second["score"] == 100


@under(*AUTO)
@pytest.mark.parametrize("denied, chosen", [
    ("nothing", "namespaces"), ("landlock", "namespaces"), ("mount_setattr", "namespaces"),
    ("namespaces", "landlock"), ("mounts", "landlock")])
def test_auto_takes_the_strongest_isolation_that_works(site, denied, chosen):
    site.need_isolation(chosen)
    site.problem([(f"open {site.folder}/problems/sum/problem.yaml", "denied")])
    site.write_attempt("read.c")
    result = site.run("sum", prefix=site.denying(denied))
    assert (result["isolation"], result["verdict"]) == (chosen, "AC")


@under(*AUTO)
@pytest.mark.parametrize("denied, options", [
    ("namespaces,landlock", []), ("mounts,lsm", []), ("namespaces", ["--isolation", "namespaces"])])
def test_without_isolation_only_none_runs_anything(site, denied, options):
    site.problem([(f"create {site.folder}/ran", "allowed")])
    site.write_attempt("write.c")
    refusal = site("run", "sum", *options, exit=3, prefix=site.denying(denied)).stderr
    assert "judge doctor" in refusal and "--isolation none" in refusal and not list(site.folder.glob("ran*"))
    warning = site("run", "sum", "--isolation", "none", exit=0, prefix=site.denying(denied)).stderr
    assert "can do all that you can" in warning and list(site.folder.glob("ran*"))


def wrapper(flags):
    return f'#!/bin/sh\nexec /usr/bin/gcc {flags} "$@"\n'


CHECKED = "compare: {checker: check.c, protocol: kattis}\nprovided: value.h\ntests: [{in: 1 2, out: '3'}]\n"
COMPARED = "provided: value.h\ntests: [files: 1.in]\n"
CHANGES = {
    "test": (COMPARED, {"problems/sum/1.ans": "4"}, "WA"),
    "limit": (COMPARED, {"problems/sum/problem.yaml": COMPARED + "limits: {output: 1B}"}, "OLE"),
    "flag": (COMPARED, {"problems/course.yaml": "languages: {c: {add_flags: -DERROR=1}}"}, "WA"),
    "checker": (CHECKED, {"problems/sum/check.c": "int main(void) { return 43; }"}, "WA"),
    "header": (COMPARED, {"problems/sum/value.h": "enum { value = 4 };"}, "WA"),
    "compiler": (COMPARED, {"tools/bin/gcc": wrapper("-DERROR=1")}, "WA"),
}


@under(*ISOLATED)
@pytest.mark.parametrize("what", CHANGES)
def test_a_change_since_the_last_run_is_noticed(site, what):
    problem, change, verdict = CHANGES[what]
    site.write({
        "problems/sum/problem.yaml": problem, "problems/sum/1.in": "1 2", "problems/sum/1.ans": "3",
        "problems/sum/check.c": "int main(void) { return 42; }", "problems/sum/value.h": "enum { value = 3 };",
        "tools/bin/gcc": wrapper(""),
        "submissions/student-01/sum.c": """
            #include <stdio.h>
            #include "value.h"
            #ifndef ERROR
            #define ERROR 0
            #endif
            int main(void) { printf("%d\\n", value + ERROR); }
        """})
    (site.folder / "tools/bin/gcc").chmod(0o755)
    env = {"PATH": f"{site.folder}/tools/bin:/usr/bin:/bin"} if what == "compiler" else {}
    assert site.grade(env=env)["student-01"]["verdict"] == "AC"
    site.write(change)
    assert site.grade(env=env)["student-01"]["verdict"] == verdict


@under(*ISOLATED)
@pytest.mark.parametrize("settings, source, text, library, definition, lacking", [
    ("c: {add_flags: -I%s, folders: %s}", "sum.c",
     '#include <stdio.h>\n#include <course/value.h>\nint main(void) { printf("%d", value); }',
     "course/value.h", "enum { value = %d };", "CE"),
    ("python: {environment: {PYTHONPATH: %s}, folders: %s}", "sum.py", "from course.value import value\nprint(value)",
     "course/value.py", "value = %d", "RE")], ids=["c", "python"])
def test_a_library_that_is_installed_or_edited_is_noticed(site, settings, source, text, library, definition, lacking):
    folder = site.folder / "library"
    site.problem([("1 2", 3)])
    site.write({"problems/course.yaml": "languages: {%s}" % (settings % (folder, folder)), "library/README": "",
                f"submissions/student-01/{source}": text})
    assert site.grade()["student-01"]["verdict"] == lacking
    for value, verdict in [(3, "AC"), (40, "WA")]:
        site.write({f"library/{library}": definition % value})
        assert site.grade()["student-01"]["verdict"] == verdict


@under(*ISOLATED)
def test_two_judges_share_one_cache(site):
    site.problem([(f"{number} 2", number + 2) for number in range(20)], name="right")
    site.problem([(f"{number} 2", number + 2 + number % 2) for number in range(20)], name="half")
    site.write({f"submissions/student-{number}/main.c": SUM_C + f"// {number}" for number in range(3)})
    judges = [site.start("grade", "submissions", "-p", name, "--format", "json", env={"JUDGE_CACHE_DIR": "cache"})
              for name in ["right", "half"]]
    scores = [[student["score"] for student in json.loads(judge.communicate()[0])["students"]] for judge in judges]
    assert scores == [[100] * 3, [50] * 3]
