"""The speed-ups of builds with several files, with unit tests and with CMake apply where they may, and only there."""

from harness import need, thorough
from quick_builds import CMAKE_START, QUICK_CASES, SEARCHED, SUM_IF_KNOWN, cmake_class, scores
from test_unit_tests import need_framework


def test_cmake_starts_from_the_compilers_that_it_has_found_before(judge):
    need("cmake")
    spoil = 'file(APPEND ${CMAKE_BINARY_DIR}/CMakeFiles/${CMAKE_VERSION}/CMakeSystem.cmake "message(FATAL_ERROR)")\n'
    judge.write(cmake_class(
        a_spoils_its_copy=CMAKE_START + spoil + SUM_IF_KNOWN,
        known=CMAKE_START + SUM_IF_KNOWN,
        sways_the_search="set(CMAKE_CXX_FLAGS -Wall)\n" + CMAKE_START + SUM_IF_KNOWN,
        needs_the_search=f"{CMAKE_START}if({SEARCHED})\nadd_compile_definitions(SUM=3)\nendif()\n"
                         "add_executable(sum sum.cpp)\n"))
    assert scores(judge) == {"a_spoils_its_copy": 100, "known": 100, "sways_the_search": 0, "needs_the_search": 100}


@thorough
def test_only_cases_that_are_apart_from_the_students_code_go_without_optimisation(judge):
    need_framework("doctest")
    judge.write(QUICK_CASES)
    assert scores(judge) == {"apart": 100, "in-c": 100, "inline": 100}


@thorough
def test_a_header_is_precompiled_through_a_students_own_and_declares_nothing_more(cold_judge):
    header = "#ifndef ADD_H\n#define ADD_H\n#include <iostream>\nlong add(long, long);\n{}#endif\n"
    main = '#include "add.h"\n#include <vector>\nint main() {{ std::cout << add(1, 2) + {} * 0; }}\n'
    add = '#include "add.h"\nlong add(long a, long b) {\n  if (a)\n    a += b;\n    a += 0;\n  return a;\n}\n'
    students = {**{f"right-{number}": "" for number in range(3)}, "lacks-an-include": "extern std::vector<int> v;\n"}
    cold_judge.write({"problems/sum/problem.yaml": "languages: {cpp: {add_flags: -Wall}}\ntests: [{in: 1 2, out: 3}]"})
    for number, (name, more) in enumerate(students.items()):
        cold_judge.write({f"class/{name}/add.h": header.format(more), f"class/{name}/add.cpp": add,
                          f"class/{name}/sum.cpp": main.format(number)})
    results = {student["id"]: student["results"][0] for student in cold_judge.json("grade", "class")["students"]}
    assert {name: result["verdict"] for name, result in results.items()} == {
        name: "CE" if more else "AC" for name, more in students.items()}
    assert [path.stem.partition("-")[2] for path in (cold_judge.cache / "headers").iterdir()] == ["iostream"]
    assert "add.cpp:3:3: warning" in results["right-0"]["compiler_output"]
