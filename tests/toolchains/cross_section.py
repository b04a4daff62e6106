"""A course with every kind of test, and a right, a wrong and a crashing hand-in in every language that it suits."""

from dataclasses import dataclass

ADDS = {
    "c": ("a + b", "a + b + 1", "a + *(volatile int*)0"),
    "cpp": ("a + b", "a + b + 1", "a + *(volatile int*)0"),
    "py": ("a + b", "a + b + 1", "a + [][b]"),
    "java": ("a + b", "a + b + 1", "a + (new int[0])[b]"),
    "pas": ("a + b", "a + b + 1", "a div (b - b * abs(b) div abs(b))"),
    "rs": ("a + b", "a + b + 1", "a + Vec::<i32>::new()[b as usize]"),
    "go": ("a + b", "a + b + 1", "a + []int{}[b]"),
    "js": ("a + b", "a + b + 1", "a + [][b].size"),
}
QUALITIES = ("right", "wrong", "crashing")

# Each reads a line of two numbers. It writes their sum to both streams and to sum.txt, and exits with it if it is given
# an argument.
PROGRAMS = {
    "c": r"""
        #include <stdio.h>
        int add(int a, int b) { return SUM; }
        int main(int count, char** words) {
          int a, b;
          if (scanf("%d %d", &a, &b) != 2) return 1;
          int sum = abs(add(a, b));
          FILE* file = fopen("sum.txt", "w");
          printf("%d\n", sum), fflush(stdout), fprintf(stderr, "%d\n", sum), fprintf(file, "%d\n", sum), fclose(file);
          return count > 1 ? sum : 0;
        }""",
    "cpp": """
        #include <fstream>
        #include <iostream>
        int add(int a, int b) { return SUM; }
        int main(int count, char**) {
          int a, b;
          std::cin >> a >> b;
          const int sum = add(a, b);
          std::ofstream file("sum.txt");
          std::ostream* streams[] = {&std::cout, &std::cerr, &file};
          for (auto* out : streams) *out << sum << std::endl;
          return count > 1 ? sum : 0;
        }""",
    "py": """
        import sys
        def add(a, b): return SUM
        if __name__ == "__main__":
            total = add(*map(int, input().split()))
            for out in sys.stdout, sys.stderr, open("sum.txt", "w"): print(total, file=out, flush=True)
            sys.exit(total if sys.argv[1:] else 0)""",
    "java": """
        import java.io.PrintStream;
        public class Main {
          static int add(int a, int b) { return SUM; }
          public static void main(String[] words) throws Exception {
            java.util.Scanner in = new java.util.Scanner(System.in);
            int sum = add(in.nextInt(), in.nextInt());
            PrintStream[] streams = {System.out, System.err, new PrintStream("sum.txt")};
            for (PrintStream out : streams) out.println(sum);
            System.exit(words.length > 0 ? sum : 0);
          }
        }""",
    "pas": """
        var a, b, total: longint; out: text;
        begin
          readln(a, b);
          total := SUM;
          writeln(total); flush(output); writeln(stderr, total);
          assign(out, 'sum.txt'); rewrite(out); writeln(out, total); close(out);
          if paramcount > 0 then halt(total);
        end.""",
    "rs": r"""
        fn add(a: i32, b: i32) -> i32 { SUM }
        fn main() {
            let mut line = String::new();
            std::io::stdin().read_line(&mut line).unwrap();
            let numbers: Vec<i32> = line.split_whitespace().map(|word| word.parse().unwrap()).collect();
            let sum = add(numbers[0], numbers[1]);
            println!("{}", sum);
            eprintln!("{}", sum);
            std::fs::write("sum.txt", format!("{}\n", sum)).unwrap();
            std::process::exit(if std::env::args().count() > 1 { sum } else { 0 });
        }""",
    "go": """
        package main
        import ("fmt"; "os")
        func add(a, b int) int { return SUM }
        func main() {
            var a, b int
            fmt.Scan(&a, &b)
            sum := add(a, b)
            file, _ := os.Create("sum.txt")
            for _, out := range []*os.File{os.Stdout, os.Stderr, file} { fmt.Fprintln(out, sum) }
            if len(os.Args) > 1 { os.Exit(sum) }
        }""",
    "js": r"""
        const fs = require("fs");
        function add(a, b) { return SUM; }
        const line = Buffer.alloc(99);
        const sum = add(...line.toString("utf8", 0, fs.readSync(0, line)).trim().split(" ").map(Number));
        for (const out of [1, 2, fs.openSync("sum.txt", "w")]) fs.writeSync(out, sum + "\n");
        process.exit(process.argv.length > 2 ? sum : 0);""",
}

CASES = {"small": "add(1, 2) == 3", "large": "add(20, 30) == 50"}
DECLARED = "int add(int, int);\n"


def catch2(header, approx):
    return (f"#include <{header}>\n{DECLARED}"
            + "".join(f'TEST_CASE("{name}") {{ REQUIRE({case}); CHECK(0.1 + 0.2 == {approx}(0.3)); }}\n'
                      for name, case in CASES.items()))


def junit(package, assertions):
    return (f"import {package}.Test;\npublic class AddTest {{\n" + "".join(
        f"@Test public void {name}() {{ {package}.{assertions}.assertTrue(Main.{case}); }}\n"
        for name, case in CASES.items()) + "}\n")


# By problem: the language, the test file's name and its text.
UNIT_FILES = {
    "doctest": ("cpp", "add_test.cpp", f"#include <doctest/doctest.h>\n{DECLARED}" + "".join(
        f'TEST_CASE("{name}") {{ CHECK({case}); }}\n' for name, case in CASES.items())),
    "doctest-c": ("c", "add_test.cpp", f'#include <doctest/doctest.h>\nextern "C" {DECLARED}' + "".join(
        f'TEST_CASE("{name}") {{ CHECK({case}); }}\n' for name, case in CASES.items())),
    "catch2-old": ("cpp", "add_test.cpp", catch2("catch2/catch.hpp", "Approx")),
    "catch2-new": ("cpp", "add_test.cpp", catch2("catch2/catch_all.hpp", "Catch::Approx")),
    "googletest": ("cpp", "add_test.cpp", f"#include <gtest/gtest.h>\n{DECLARED}" + "".join(
        f"TEST(Add, {name}) {{ EXPECT_TRUE({case}); }}\n" for name, case in CASES.items())),
    "pytest": ("py", "test_add.py", "from Main import add\n" + "".join(
        f"def test_{name}(): assert {case}\n" for name, case in CASES.items())),
    "junit4": ("java", "AddTest.java", junit("org.junit", "Assert")),
    "junit5": ("java", "AddTest.java", junit("org.junit.jupiter.api", "Assertions")),
}


@dataclass(frozen=True)
class Problem:
    languages: tuple
    files: dict
    tests: int  # How many run the program, so that a wrong one fails them and a crashing one crashes in them.
    build_files: dict = None


def source(language, quality):
    return PROGRAMS[language].replace("SUM", ADDS[language][QUALITIES.index(quality)]) + "\n"


ALL = tuple(PROGRAMS)
LIMITS = "limits: {time: 5s}\n"
PLAIN_TEST = "tests: [{in: 1 2, out: 3}]\n"
PROBLEMS = {
    "whole": Problem(ALL, {
        "problem.yaml": LIMITS + """reference: Main.py
tests:
  - {in: 1 2, out: 3}
  - {generate: "numbers.c {seed}", hidden: true}
  - {in: 1 2, ignore_output: true, err: 3}
  - {in: 1 2, ignore_output: true, output_files: [sum.txt]}
  - {in: 1 2, ignore_output: true, arguments: [exit], exit: 3}
  - {in: 1 2, memcheck: true}
  - dialogue: [{send: 1 2}, {expect: "3"}]
""",
        "Main.py": source("py", "right"),
        "numbers.c": '#include <stdio.h>\n#include <stdlib.h>\nint main(int n, char** words) {\n'
                     '  printf("%d 7\\n", atoi(words[1]) % 1000);\n}\n'}, 7),
    "checked": Problem(ALL, {
        "problem.yaml": LIMITS + "compare: {checker: check.cpp}\n" + PLAIN_TEST,
        "check.cpp": "#include <fstream>\nint main(int, char** files) {\n"
                     "  int sum = 0;\n  std::ifstream(files[2]) >> sum;\n  return sum != 3;\n}\n"}, 1),
    "interactive": Problem(ALL, {
        "problem.yaml": LIMITS + "interactor: talk.py\ntests: [{in: 1 2}]\n",
        "talk.py": "import sys\nprint(open(sys.argv[1]).read(), flush=True)\n"
                   "sys.exit(sys.stdin.read().split() not in ([], ['3']))\n"}, 1),
    "calls": Problem(("c", "cpp", "py", "java", "js"), {
        "problem.yaml": LIMITS + "tests: [{call: 'add(1, 2)', returns: '3'},"
                                 " {call: 'add(2, 5)', returns: '7', hidden: true}]"
    }, 2),
    "make": Problem(("c",), {"problem.yaml": LIMITS + "build: make\n" + PLAIN_TEST}, 1,
                    {"Makefile": "sum: Main.c\n\t$(CC) -include stdlib.h -o $@ $<\n"}),
    "cmake": Problem(("cpp",), {"problem.yaml": LIMITS + "build: cmake\n" + PLAIN_TEST}, 1, {
        "CMakeLists.txt": "cmake_minimum_required(VERSION 3.16)\nproject(sum CXX)\nadd_executable(sum Main.cpp)\n"}),
    **{name: Problem((language,), {
        "problem.yaml": f"{LIMITS}reference: Main.{language}\ntests: [{{unit: {file}}}]\n", file: text,
        f"Main.{language}": source(language, "right")}, len(CASES))
       for name, (language, file, text) in UNIT_FILES.items()},
    "read": Problem(ALL, {
        "problem.yaml": "tests: [{forbid: [qsort]}, {require: [qsort]}, {manual: Style, points: 10}]"}, 0),
}


def files_of_course(languages):
    """The problems that suit any of the languages, and a class with a student for each language and quality."""
    files = {}
    for name, problem in PROBLEMS.items():
        for language in set(problem.languages) & set(languages):
            files.update({f"problems/{name}/{path}": text for path, text in problem.files.items()})
            for quality in QUALITIES:
                work = {f"Main.{language}": source(language, quality), **(problem.build_files or {})}
                files.update({f"class/{language}-{quality}/{name}/{path}": text for path, text in work.items()})
    return files


def expected_marks(languages):
    """By student and problem: each test's verdict, and the score."""
    marks = {}
    for name, problem in PROBLEMS.items():
        for language in set(problem.languages) & set(languages):
            for quality, verdict in zip(QUALITIES, ("AC", "WA", "RE")):
                of_runs = [verdict] * problem.tests, 100 * (verdict == "AC")
                marks[f"{language}-{quality}", name] = of_runs if problem.tests else (["AC", "WA", "SKIP"], None)
    return marks
