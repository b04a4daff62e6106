"""Every toolchain gives the same marks under both isolations, with its speed-ups on."""

import pytest

from cross_section import ALL, expected_marks, files_of_course

ISOLATIONS = ["namespaces", "landlock"]
SETUPS = [("system", "namespaces"),
          *((toolchain, isolation) for toolchain in ("newest", "clang") for isolation in ISOLATIONS)]


@pytest.mark.parametrize("toolchain, isolation", SETUPS)
def test_the_marks_are_those_expected(judge_with, toolchain, isolation):
    languages = ("c", "cpp") if toolchain == "clang" else ALL
    judge = judge_with(toolchain, isolation)
    judge.write(files_of_course(languages))
    graded = judge.json("grade", "class", "--isolation", isolation)
    results = {(student["id"], result["problem"]): result for student in graded["students"]
               for result in student["results"] if result["verdict"] != "MISSING"}
    marks = {key: ([test["verdict"] for test in result["tests"]], result["score"]) for key, result in results.items()}
    expected = expected_marks(languages)
    assert marks == expected, {key: results[key]["message"] for key in marks if marks[key] != expected.get(key)}


@pytest.mark.parametrize("toolchain, isolation", SETUPS)
def test_no_speed_up_has_turned_itself_off(judge_with, toolchain, isolation):
    judge = judge_with(toolchain, isolation)
    if toolchain == "clang":
        others = "".join(f", {name}: {{tool: absent}}" for name in "python java pascal rust go javascript".split())
        judge.write({"problems/course.yaml": f"languages: {{c: {{tool: clang}}, cpp: {{tool: clang++}}{others}}}"})
    report = judge.json("doctor", "--isolation", isolation, exit=0)
    expected = {(language, name): "on" for language in ("c", "cpp") for name in ("fast-linking", "static-linking")}
    expected["cpp", "precompiled-headers"] = "on"
    for language in ("c", "cpp"):
        expected[language, "unoptimised-cases"] = "unused" if toolchain == "clang" else "on"
    if toolchain != "clang":
        ships_library = "go1.19" in next(one["version"] for one in report["languages"] if one["id"] == "go")
        forks = "on" if isolation == "namespaces" else "unused"
        expected.update({("python", "forking"): forks, ("python", "staying"): "on", ("java", "staying"): "on",
                         ("python", "resident-compiler"): "on", ("java", "resident-compiler"): "on",
                         ("javascript", "staying"): "on",
                         ("go", "compiled-library"): "unused" if ships_library else "on"})
        assert {one["status"] for one in report["languages"] + report["frameworks"]} == {"ok"}
    assert {(one["language"], one["id"]): one["status"] for one in report["speed_ups"]} == expected, report["speed_ups"]
