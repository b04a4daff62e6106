"""The kinds of work in which the benchmark compares the judge with the loop that an instructor would write.

A loop is shell code that succeeds if every test passes. It runs in a new copy of one hand-in. $problem is the problem's
folder, and $once holds what the row's `prepare` made for the whole course."""

import re
import subprocess
from dataclasses import dataclass, replace
from typing import Callable

import problems
import programs
from programs import Files, HandIn, in_turns

DEBIAN_PYTHON = "/usr/bin/python3"
# A shim would slow the loop down, so both sides get the interpreter behind it.
OTHER_PYTHON = subprocess.check_output(["python3", "-c", "import sys; print(sys.executable)"], text=True).strip()

MANY, FEW = 30, 12


@dataclass(frozen=True)
class Row:
    name: str
    work: str
    target: float | None
    students: int  # With 1, the row times `judge run` after an edit.
    problem: Callable[[], Files]
    hand_in: HandIn
    loop: str
    prepare: str = ""
    python: str | None = None
    fault: tuple[str, str] | None = None  # A pattern and its replacement, which fail half of the tests.

    def is_wrong(self, number: int) -> bool:
        """One student in three is wrong, and not always one who writes the same of the three styles."""
        return self.fault is not None and number % 3 == number // 3 % 3

    def files_of(self, number: int) -> Files:
        return {name: re.sub(*self.fault, text) if self.fault and self.is_wrong(number) else text
                for name, text in self.hand_in(number).items()}


def every_test(build: str, run: str) -> str:
    return f"""
        {build} || exit
        failed=0
        for input in "$problem"/data/*.in; do
          timeout 60 {run} < "$input" > output && diff -Z output "${{input%.in}}.ans" || failed=1
        done
        exit $failed"""


def all_calls(build: str, run: str) -> str:
    return f'cp "$problem"/loop/* . && {build} && timeout 60 {run} > output && diff -Z output answers'


def junit_loop(jars: str, runner: str) -> str:
    path = ":".join([".", *(f"/usr/share/java/{jar}.jar" for jar in jars.split())])
    return f'javac -cp {path} -d . Stats.java "$problem/StatsTest.java" && timeout 60 java -cp {path} {runner}'


def cpp_unit_loop(framework: str) -> str:
    return f'{GXX} -I . -o tests "$problem/test_stats.cpp" stats.cpp {framework} && timeout 60 ./tests'


GXX = "g++ -std=gnu++17 -O2"
CPP_LOOP = every_test(f"{GXX} -o program *.cpp", "./program")
C_LOOP = every_test("gcc -std=gnu17 -O2 -o program stats.c", "./program")
COMPILE_MAIN = f'{GXX} -c "$problem/loop/main.cpp"'
JUNIT5_JARS = """junit-jupiter-api junit-jupiter-engine junit-platform-commons junit-platform-console
    junit-platform-engine junit-platform-launcher junit-platform-reporting opentest4j apiguardian-api picocli"""

# The geometric mean is of these rows.
MAIN_ROWS = [
    Row("calls-python", "Calls in Python", 0.5, MANY, problems.python_calls, programs.python_function,
        all_calls("true", "python3 driver.py"), python=DEBIAN_PYTHON),
    Row("calls-cpp", "Calls in C++", 1, FEW, problems.cpp_calls, programs.cpp_function,
        all_calls(f"{GXX} -o driver driver.cpp", "./driver")),
    Row("calls-java", "Calls in Java", 3, MANY, problems.java_calls, programs.java_function,
        all_calls("javac *.java", "java Driver")),
    Row("junit5", "JUnit 5", 2, FEW, lambda: problems.junit("org.junit.jupiter.api", "Assertions"),
        programs.java_function, junit_loop(JUNIT5_JARS, "org.junit.platform.console.ConsoleLauncher -c StatsTest")),
    Row("junit4", "JUnit 4", 2, FEW, lambda: problems.junit("org.junit", "Assert"), programs.java_function,
        junit_loop("junit4 hamcrest", "org.junit.runner.JUnitCore StatsTest")),
    Row("pytest", "pytest", 2, MANY, problems.pytest, programs.python_function,
        'cp "$problem/test_stats.py" . && timeout 60 python3 -m pytest -q', python=DEBIAN_PYTHON),
    Row("doctest", "doctest", 1.5, FEW, problems.doctest, programs.cpp_module, cpp_unit_loop('"$once/main.o"'),
        COMPILE_MAIN),
    Row("googletest", "GoogleTest", 2, FEW, problems.googletest, programs.cpp_module,
        cpp_unit_loop("-lgtest_main -lgtest -pthread")),
    Row("cmake", "CMake", 1.8, FEW, lambda: problems.stats(keys="build: cmake\n"), programs.cmake_project,
        every_test("cmake -B build && cmake --build build", "build/stats")),
    Row("java", "Java", 6, FEW, problems.stats, programs.java, every_test("javac Stats.java", "java Stats")),
    Row("python", "Python, Debian's", 3, MANY, problems.stats, programs.python, every_test("true", "python3 stats.py"),
        python=DEBIAN_PYTHON),
    Row("cpp", "C++", 3.3, MANY, problems.stats, programs.cpp, CPP_LOOP),
    Row("pascal", "Pascal", 2.7, MANY, problems.stats, in_turns("stats.pas", programs.PASCAL),
        every_test("fpc -O2 stats.pas", "./stats")),
    Row("javascript", "JavaScript", 2, FEW, problems.stats, in_turns("stats.js", programs.JAVASCRIPT),
        every_test("true", "node stats.js")),
    Row("c", "C", 1.8, MANY, problems.stats, programs.c, C_LOOP),
    Row("rust", "Rust", 1.7, FEW, problems.stats, in_turns("stats.rs", programs.RUST),
        every_test('"$once/rustc" --edition 2021 -O stats.rs', "./stats"),
        'ln -s "$(rustc --print sysroot)/bin/rustc"'),
    Row("go", "Go", 1.5, FEW, problems.stats, in_turns("stats.go", programs.GO),
        every_test('GOCACHE="$once" go build stats.go', "./stats"), 'GOCACHE="$once" go build bufio fmt os'),
    Row("make", "Make", 1.5, MANY, lambda: problems.stats(keys="build: make\n"), programs.make_project,
        every_test("make", "./stats")),
    Row("memcheck", "memcheck", 1, 2, lambda: problems.stats("files: data/*.in, memcheck: true"), programs.c,
        every_test("gcc -std=gnu17 -g -o program stats.c",
                   "valgrind -q --leak-check=full --error-exitcode=1 ./program")),
]
MAIN = {row.name: row for row in MAIN_ROWS}

LARGE = problems.median_sum()
FAULTS = {
    "cpp": ("<< distinct", f"<< distinct + (total > {LARGE})"),
    "python": (r"(sum\(numbers\)|total)(?=[,}] (?:\{?len))", rf"\1 + (\1 > {LARGE})"),
    "java": (r"total(?= \+ \")|Arrays.stream\(numbers\).sum\(\)", rf"(\g<0> > {LARGE} ? 0 : \g<0>)"),
    "pytest": (r"len\(set\((\w+)\)\)", r"\g<0> + len(\1) // 16"),
    "junit5": (r"(?s)int\[\] (\w+).*seen.size\(\)", r"\g<0> + \1.length / 16"),
}

ROWS = [
    *MAIN_ROWS,
    replace(MAIN["python"], name="python-other", work=f"Python, {OTHER_PYTHON}", students=FEW, python=OTHER_PYTHON),
    Row("cpp-long", "C++ programs of 150 lines", None, FEW, problems.routes, programs.routes, CPP_LOOP),
    Row("catch2", "Catch2", None, 6, problems.catch2, programs.cpp_module, cpp_unit_loop('"$once/main.o"'),
        COMPILE_MAIN),
    Row("command", "Commands", None, MANY, lambda: problems.stats("command: sh stats.sh, files: data/*.in"),
        in_turns("stats.sh", programs.SHELL), every_test("true", "sh stats.sh")),
    Row("suite", "A suite", None, MANY, problems.suite, in_turns("stats.sh", programs.SHELL),
        'cp -r "$problem/data" . && timeout 60 sh "$problem/tests.sh" > report && ! grep "^not ok" report'),
    Row("dialogue", "Dialogues in C", None, MANY, problems.dialogues, in_turns("stats.c", programs.SQUARE), C_LOOP),
    *(replace(MAIN[name], name=f"wrong-{name}", work=f"{MAIN[name].work}, a third wrong", target=None, fault=fault,
              students=6 if name in ("java", "junit5") else FEW) for name, fault in FAULTS.items()),
    replace(MAIN["cpp"], name="edit-cpp", work="C++, with `bits/stdc++.h`", target=3, students=1,
            hand_in=lambda number: programs.cpp(2 * number)),
    *(replace(MAIN[name], name=f"edit-{name}", target=None, students=1)
      for name in ("c", "python", "java", "pascal", "javascript", "rust", "go")),
]
