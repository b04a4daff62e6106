"""Each kind of test as a problem of two tests, and as the plain commands that decide the same two tests."""

import json
from dataclasses import dataclass, field, replace

from oracle_languages import LANGUAGES, Layout

CASES = {"same": (2, 2), "odd": (1, 2)}
NATIVE = ("c", "cpp")
CALLED = (*NATIVE, "python", "java", "javascript")


@dataclass
class Plain:
    """Shell commands. The build runs in the hand-in's top folder, `$TOP`. A test passes if it exits with 0."""
    build: str
    tests: list
    files: dict = field(default_factory=dict)


def prints_sum(command, first_line=""):
    return [f'out=$(printf "{first_line}{a} {b}\\n" | {command}) && [ "${{out##* }}" = {a + b} ]'
            for a, b in CASES.values()]


def below(folder, files):
    return {f"{folder}/{name}": text for name, text in files.items()}


class InputAndOutput:
    languages = tuple(LANGUAGES)
    tools = ()
    cost = 0  # CPU seconds for one hand-in, beyond the language's own.

    def test(self, language, a, b):
        return {"in": f"{a} {b}", "out": str(a + b)}

    def settings(self, language):
        return {"tests": [{"name": name, **self.test(language, *case)} for name, case in CASES.items()]}

    def problem_files(self, language):
        return {}

    def problem(self, language):
        return {"problem.yaml": json.dumps({"limits": {"time": "10s"}, **self.settings(language)}),
                **self.problem_files(language)}

    def suits(self, hand_in):
        return True

    def handed_in(self, hand_in):
        return hand_in.files

    def plain(self, language, layout):
        start = language.start(layout)
        return Plain(language.build(layout, start), prints_sum(language.run(layout, start)))


class Tool(InputAndOutput):
    def test(self, language, a, b):
        return {**super().test(language, a, b), "arguments": ["words.txt"], "extra_files": "words.txt", "exit": 0}

    def problem_files(self, language):
        return {"words.txt": "one two\n"}


class Dialogue(InputAndOutput):
    def test(self, language, a, b):
        return {"dialogue": [{"send": f"{a} {b}"}, {"expect": str(a + b)}]}


class Memcheck(InputAndOutput):
    languages, tools, cost = NATIVE, ("valgrind",), 2.5

    def test(self, language, a, b):
        return {**super().test(language, a, b), "memcheck": True}

    def plain(self, language, layout):
        plain = super().plain(language, layout)
        return replace(plain, tests=prints_sum('valgrind -q --leak-check=full --error-exitcode=1 "$TOP/program"'))


class Forbid(InputAndOutput):
    """Only the wrong version of the library uses the forbidden function."""
    languages = CALLED

    def settings(self, language):
        return {"tests": [self.test(language, 2, 2), {"forbid": ["abs"]}]}

    def suits(self, hand_in):
        return hand_in.work != "broken"

    def plain(self, language, layout):
        plain = super().plain(language, layout)
        lacks_it = f'cd "$TOP" && ! grep -w abs {" ".join(language.sources(layout))}'
        return replace(plain, tests=[plain.tests[0], lacks_it])


class Call(InputAndOutput):
    """A person would write a small program around the library, and answer its prompt if it has one."""
    languages, cost = CALLED, 0.4

    def test(self, language, a, b):
        return {"call": f"add({a}, {b})", "returns": str(a + b)}

    def plain(self, language, layout):
        start = language.start(replace(layout, main="grader"))
        tests = prints_sum(language.run(layout, start), "0\\n" * layout.has_input_loop)
        return Plain(language.build(layout, start), tests, {start: language.main(layout, "grader")})


class Provided(Call):
    languages, cost = (*CALLED, "go"), 0
    test = InputAndOutput.test

    def settings(self, language):
        return {**super().settings(language), "provided": list(self.problem_files(language))[:1], "reference": "model"}

    def problem_files(self, language):
        return {language.file("grader"): language.main(Layout(), "grader"),
                **below("model", language.parts(Layout(), True))}

    def suits(self, hand_in):
        """The provided code cannot import a module of a package whose name it does not know."""
        return not (hand_in.layout.is_package and hand_in.language.extension in (".py", ".go"))


class Unit(Provided):
    def settings(self, language):
        return {"reference": "model", "tests": [{"unit": self.file}]}

    def problem_files(self, language):
        return {self.file: self.cases(language, Layout()), **below("model", language.parts(Layout(), True))}


class Pytest(Unit):
    languages, cost, file = ("python",), 1.2, "test_sum.py"

    def cases(self, language, layout):
        return language.imports(layout) + "".join(f"def test_{name}():\n    assert add({a}, {b}) == {a + b}\n"
                                                  for name, (a, b) in CASES.items())

    def plain(self, language, layout):
        file = layout.folder + self.file
        run = f'echo 0 | "$PYTHON" -B -m pytest -s -rp -p no:cacheprovider "$TOP/{file}"'
        return Plain(f'cd ./{layout.working_folder} && {{ {run} > "$TOP/log"; true; }}',
                     [f'grep -q "^PASSED .*test_{name}" "$TOP/log"' for name in CASES],
                     {file: self.cases(language, layout)})


class JUnit(Unit):
    languages, cost, file = ("java",), 1.5, "SumTest.java"
    jars = "/usr/share/java/junit4.jar:/usr/share/java/hamcrest.jar"
    annotation, assertions, runner = "org.junit.Test", "org.junit.Assert", "org.junit.runner.JUnitCore"
    finished, failed = "^Time", ") {}("

    def cases(self, language, layout):
        return language.opening(layout, "sum_test") + "".join(
            f"@{self.annotation} public void {name}() {{\n"
            f"{self.assertions}.assertEquals({a + b}, Adder.add({a}, {b})); }}\n"
            for name, (a, b) in CASES.items()) + "}\n"

    def plain(self, language, layout):
        file = language.library_folder(layout) + self.file
        run = f'java -cp "$TOP/classes:{self.jars}" {self.runner} {language.class_of(layout, file)}'
        build = language.build(layout, file, f"-cp {self.jars}")
        runs_all = f'{{ {run} > "$TOP/log"; grep -q "{self.finished}" "$TOP/log"; }}'
        return Plain(f"{build} && cd ./{layout.working_folder} && {runs_all}",
                     [f'! grep -qF "{self.failed.format(name)}" "$TOP/log"' for name in CASES],
                     {file: self.cases(language, layout)})


class JUnit5(JUnit):
    cost = 3
    jars = ":".join(f"/usr/share/java/{name}.jar" for name in """
        junit-jupiter-api junit-jupiter-engine junit-jupiter-params junit-platform-commons junit-platform-console
        junit-platform-engine junit-platform-launcher junit-platform-reporting opentest4j apiguardian-api picocli
        opentest4j-reporting-events opentest4j-reporting-schema""".split())
    annotation, assertions = "org.junit.jupiter.api.Test", "org.junit.jupiter.api.Assertions"
    runner = "org.junit.platform.console.ConsoleLauncher --details summary -c"
    finished, failed = "Test run finished", ":{}()"


class PythonDoctest(Unit):
    """A person would paste the course's examples into a file that imports the student's function."""
    languages, cost, file = ("python",), 0.3, "adder.py"

    def settings(self, language):
        return {"reference": "model", "tests": [{"unit": self.file, "framework": "python-doctest"}]}

    def cases(self, language, layout):
        of_module, of_function = (f'""">>> add({a}, {b})\n{a + b}"""\n' for a, b in CASES.values())
        return f"{of_module}def add(a, b):\n    {of_function}"

    def plain(self, language, layout):
        examples = {f"{name}.txt": f">>> {language.imports(layout)}>>> add({a}, {b})\n{a + b}\n"
                    for name, (a, b) in CASES.items()}
        run = f'PYTHONPATH="$TOP/{layout.folder}" python3 -B -m doctest'
        return Plain("true", [f'{run} "$TOP/{name}"' for name in examples], examples)


class GoogleTest(Unit):
    languages, tools, cost, file = NATIVE, ("g++",), 3, "test_sum.cpp"
    opening, case = "#include <gtest/gtest.h>\n", "TEST(Sum, {}) {{ EXPECT_EQ({}, {}); }}\n"
    libraries, choice = "-lgtest -lgtest_main -pthread", "--gtest_filter=Sum."

    def cases(self, language, layout):
        include = f'#include "{layout.library}.h"\n'
        return (self.opening + (f'extern "C" {{\n{include}}}\n' if language.tool == "gcc" else include)
                + "".join(self.case.format(name, f"add({a}, {b})", a + b) for name, (a, b) in CASES.items()))

    def plain(self, language, layout):
        link = f"g++ -I./{language.header_folder(layout)} {self.file} *.o {self.libraries} -o program"
        return Plain(f"{language.objects(layout)} && {link}", [f'"$TOP/program" {self.choice}{name}' for name in CASES],
                     {self.file: self.cases(language, layout)})


class Doctest(GoogleTest):
    languages, cost = ("cpp",), 4
    opening = "#define DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN\n#include <doctest/doctest.h>\n"
    case, libraries, choice = 'TEST_CASE("{}") {{ CHECK({} == {}); }}\n', "", "--test-case="


class Catch2(Doctest):
    """Version 2 is one header, and version 3 a library."""
    cost, choice = 12, ""
    opening = ("#if __has_include(<catch2/catch_all.hpp>)\n#include <catch2/catch_all.hpp>\n#else\n"
               "#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>\n#endif\n")
    libraries = "$(pkg-config --silence-errors --libs catch2-with-main)"


class Make(InputAndOutput):
    languages, tools, cost = NATIVE, ("make",), 0.2

    def settings(self, language):
        return {**super().settings(language), "build": "make"}

    def suits(self, hand_in):
        """A project runs in the folder of its build file."""
        return not hand_in.layout.working_folder

    def handed_in(self, hand_in):
        build = hand_in.language.build(hand_in.layout, hand_in.language.start(hand_in.layout))
        return hand_in.files | {"Makefile": f"program:\n\t{build}\n".encode()}

    def plain(self, language, layout):
        return replace(super().plain(language, layout), build="make")


class CMake(Make):
    """The program starts in the build folder, into which the build copies its data."""
    tools, cost = ("cmake", "make"), 1.5

    def settings(self, language):
        return {**super().settings(language), "build": "cmake"}

    def handed_in(self, hand_in):
        language, layout = hand_in.language, hand_in.layout
        sources = " ".join(language.sources(layout))
        lines = ["cmake_minimum_required(VERSION 3.10)", f"project(sum {'C' if language.tool == 'gcc' else 'CXX'})",
                 f"include_directories(./{language.header_folder(layout)})", f"add_library(parts STATIC {sources})",
                 "target_compile_definitions(parts PRIVATE main=demo)",
                 f"add_executable(program {language.start(layout)})", "target_link_libraries(program parts)"]
        files = dict(hand_in.files)
        if layout.data:
            files["resources/" + layout.data] = files.pop(layout.data)
            lines.append(f"configure_file(resources/{layout.data} {layout.data} COPYONLY)")
        return files | {"CMakeLists.txt": "\n".join(lines) + "\n"}

    def plain(self, language, layout):
        return Plain("cmake -B build && cmake --build build", prints_sum('(cd "$TOP/build" && ./program)'))


class Command(InputAndOutput):
    """The student hands in a script that builds and starts the program."""
    languages, cost = ("c", "python"), 0.3

    def test(self, language, a, b):
        return {"command": "sh run.sh", **super().test(language, a, b)}

    def settings(self, language):
        return {**super().settings(language), "required_files": ["run.sh"]}

    def handed_in(self, hand_in):
        language, layout = hand_in.language, hand_in.layout
        start = language.start(layout)
        steps = [language.build(layout, start), f"cd ./{layout.working_folder}", language.run(layout, start)]
        return hand_in.files | {"run.sh": "TOP=$PWD\n" + " && ".join(steps) + "\n"}

    def plain(self, language, layout):
        return Plain("true", prints_sum('(cd "$TOP" && sh run.sh)'))


class Suite(Command):
    def settings(self, language):
        return {"required_files": ["run.sh"], "reference": "model",
                "tests": [{"suite": "sh suite.sh", "extra_files": "suite.sh"}]}

    def problem_files(self, language):
        lines = [f"{test} && echo ok - {name} || echo not ok - {name}\n"
                 for name, test in zip(CASES, prints_sum("sh run.sh"))]
        return {"suite.sh": "echo 1..2\n" + "".join(lines), "model/run.sh": "read a b; echo $((a + b))\n"}


KINDS = {"io": InputAndOutput(), "tool": Tool(), "dialogue": Dialogue(), "memcheck": Memcheck(), "forbid": Forbid(),
         "call": Call(), "provided": Provided(), "pytest": Pytest(), "junit": JUnit(), "googletest": GoogleTest(),
         "junit5": JUnit5(), "python-doctest": PythonDoctest(), "doctest": Doctest(), "catch2": Catch2(),
         "make": Make(), "cmake": CMake(), "command": Command(), "suite": Suite()}
