"""The problems that the benchmark judges, each as its files. All are made from fixed seeds.

What only the loop needs is in the folder `loop`."""

import random
import statistics
import subprocess
import tempfile

import programs
from programs import Files

TESTS = 30


def numbered(tests: list[tuple[str, str]]) -> Files:
    return {f"data/{number:02}.{extension}": text
            for number, test in enumerate(tests) for extension, text in zip(("in", "ans"), test)}


def stats_lists() -> list[list[int]]:
    chance = random.Random(1)
    return [[chance.randrange(500) for _ in range(10 + 10 * test)] for test in range(TESTS)]


def median_sum() -> int:
    return statistics.median_low([sum(numbers) for numbers in stats_lists()])


def stats(item: str = "files: data/*.in", keys: str = "") -> Files:
    """The sum of some numbers, and how many differ."""
    tests = [(f"{len(numbers)}\n{' '.join(map(str, numbers))}\n", f"{sum(numbers)} {len(set(numbers))}\n")
             for numbers in stats_lists()]
    return {"problem.yaml": f"{keys}tests:\n  - {{{item}}}\n", **numbered(tests)}


def suite() -> Files:
    runner = f"""echo 1..{TESTS}
for input in data/*.in; do
  sh stats.sh < "$input" | cmp -s - "${{input%.in}}.ans" && echo "ok - ${{input#data/}}" || echo "not ok"
done
"""
    return {**stats("suite: sh tests.sh, extra_files: {tests.sh: tests.sh, data/: data}", "reference: solution/\n"),
            "tests.sh": runner, "solution/stats.sh": programs.SHELL.format(id="")}


def dialogues() -> Files:
    """The area of a square, after a side that is refused. The loop sends the same lines through a pipe."""
    sides = range(1, TESTS + 1)
    items = "".join(f"  - dialogue: [{{expect: 'Side:'}}, {{send: '-{side}'}}, {{expect: 'Side:'}}, {{send: '{side}'}},"
                    f" {{expect: 'Area: {side * side}'}}]\n" for side in sides)
    return {"problem.yaml": f"tests:\n{items}",
            **numbered([(f"-{side}\n{side}\n", f"Side: Side: Area: {side * side}\n") for side in sides])}


def routes() -> Files:
    """Questions about a road map. The answers are those of one submission under plain g++."""
    chance = random.Random(1)
    tests = []
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["g++", "-std=gnu++17", "-o", f"{folder}/routes", "-x", "c++", "-"],
                       input=programs.routes(1)["routes.cpp"], text=True, check=True)
        for test in range(TESTS):
            towns = [f"town{number}" for number in range(5 + 2 * test)]
            lines = [f"road {' '.join(chance.sample(towns, 2))} {chance.randrange(1, 100)}" for _ in 2 * towns]
            lines += [f"{command} {' '.join(chance.sample(towns, 2))}" for command in 5 * ["distance", "near"]]
            text = "\n".join([*lines, "summary\n"])
            tests.append((text, subprocess.check_output([f"{folder}/routes"], input=text, text=True)))
    return {"problem.yaml": "tests:\n  - files: data/*.in\n", **numbered(tests)}


def sums(tests: int) -> Files:
    return {"problem.yaml": "tests:\n" + "".join(f'  - {{in: "{test} 1", out: "{test + 1}"}}\n'
                                                 for test in range(tests))}


def cases(template: str, count: int = TESTS) -> str:
    """The template once for each list, of which `distinct` must say how many numbers differ."""
    chance = random.Random(1)
    lists = [[chance.randrange(20) for _ in range(1 + test % TESTS)] for test in range(count)]
    return "".join(template.format(test=test, numbers=str(numbers)[1:-1], answer=len(set(numbers)))
                   for test, numbers in enumerate(lists))


def tested(items: str, reference: programs.HandIn, files: Files) -> Files:
    return {"problem.yaml": f"reference: solution/\ntests:\n{items}", **files,
            **{f"solution/{name}": text for name, text in reference(9999).items()}}


def calls(call: str, reference: programs.HandIn, driver_name: str, driver: str, printing: str) -> Files:
    """The loop's driver has all calls in place of CALLS, each as `printing` has it in place of CALL."""
    return tested(cases(f"  - call: '{call}'\n    returns: '{{answer}}'\n"), reference, {
        f"loop/{driver_name}": driver.replace("CALLS", cases(printing.replace("CALL", call))),
        "loop/answers": cases("{answer}\n")})


def python_calls() -> Files:
    return calls("distinct([{numbers}])", programs.python_function, "driver.py", "from stats import *\nCALLS",
                 "print(CALL)\n")


def cpp_calls() -> Files:
    return calls("distinct({{{numbers}}})", programs.cpp_function, "driver.cpp",
                 '#include "stats.cpp"\n#include <iostream>\nint main() {\nCALLS}\n', 'std::cout << CALL << "\\n";\n')


def java_calls() -> Files:
    return calls("Stats.distinct(new int[] {{{numbers}}})", programs.java_function, "Driver.java",
                 "public class Driver {\npublic static void main(String[] args) {\nCALLS}\n}\n",
                 "System.out.println(CALL);\n")


def unit(name: str, text: str, reference: programs.HandIn) -> Files:
    return tested(f"  - unit: {name}\n", reference, {name: text})


def pytest(count: int = TESTS) -> Files:
    return unit("test_stats.py", "from stats import distinct\n" + cases(
        "def test_{test}():\n    assert distinct([{numbers}]) == {answer}\n", count), programs.python_function)


def junit(package: str, assertions: str) -> Files:
    methods = cases("  @Test public void case{test}() {{\n"
                    "    assertEquals({answer}, Stats.distinct(new int[] {{{numbers}}}));\n  }}\n")
    return unit("StatsTest.java", f"import static {package}.{assertions}.assertEquals;\nimport {package}.Test;\n"
                f"public class StatsTest {{\n{methods}}}\n", programs.java_function)


def cpp_unit(header: str, case: str, main_macro: str = "") -> Files:
    """The macro makes the framework's header define `main`."""
    return {**unit("test_stats.cpp", f'#include <{header}>\n#include "stats.hpp"\n' + cases(case), programs.cpp_module),
            "loop/main.cpp": f"#define {main_macro}\n#include <{header}>\n" if main_macro else ""}


CHECKED_CASE = 'TEST_CASE("case {test}") {{ REQUIRE(distinct({{{numbers}}}) == {answer}); }}\n'


def doctest() -> Files:
    return cpp_unit("doctest/doctest.h", CHECKED_CASE, "DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN")


def catch2() -> Files:
    return cpp_unit("catch2/catch.hpp", CHECKED_CASE, "CATCH_CONFIG_MAIN")


def googletest() -> Files:
    return cpp_unit("gtest/gtest.h", "TEST(Stats, Case{test}) {{ EXPECT_EQ(distinct({{{numbers}}}), {answer}); }}\n")
