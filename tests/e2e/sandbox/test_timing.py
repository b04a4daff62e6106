"""Runs near the time limit. The program watches its own CPU clock, so the machine's speed does not matter."""

import pytest

BURN = """
    #include <stdio.h>
    #include <time.h>
    int main(void) {
      long ms;
      if (scanf("%ld", &ms) != 1) return 1;
      while (clock() < ms * (CLOCKS_PER_SEC / 1000)) {}
      puts("done");
    }
"""


def burn(judge, milliseconds, *options, course=""):
    tests = ", ".join(f"{{in: {ms}, out: done}}" for ms in milliseconds)
    judge.write({"problems/burn/problem.yaml": f"limits: {{time: 300ms}}\ntests: [{tests}]", "burn.c": BURN,
                 "problems/course.yaml": course or "schema: 1"})
    return [(test["verdict"], test.get("close", False)) for test in judge.json("run", "burn.c", *options)["tests"]]


def test_a_run_near_the_limit_is_marked_close_on_either_side(judge):
    assert burn(judge, [100, 255, 360, 900]) == [("AC", False), ("AC", True), ("TLE", True), ("TLE", False)]


def test_waiting_for_a_core_is_not_idleness(judge):
    assert burn(judge, range(150, 162), "-j", 12) == [("AC", False)] * 12


@pytest.mark.parametrize("options, course", [
    (["--time-factor", "2"], ""), ([], "time_factor: 2"), ([], "languages: {c: {time_factor: 2}}"),
])
def test_limits_scale_for_a_machine_or_a_language(judge, options, course):
    assert burn(judge, [400], *options, course=course) == [("AC", False)]


def test_no_more_jobs_run_than_memory_allows(judge):
    judge.write({"problems/burn/problem.yaml": "limits: {memory: 64GiB}\ntests: [{in: 0, out: done}]", "burn.c": BURN})
    assert "memory allows no more" in judge("run", "burn.c", "-j", 4000, exit=0).stderr
