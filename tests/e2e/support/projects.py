"""Programs that add two numbers, laid out as the usual tools lay out a new project, with their litter."""

READ_C = 'int a, b; if (scanf("%d %d", &a, &b) != 2) return 1;'
MAIN_C = '#include <stdio.h>\n#include "adder.h"\nint main(void) { ' + READ_C + ' printf("%d\\n", add(a, b)); }\n'
ADDER_H = "#pragma once\nint add(int a, int b);\n"
ADDER_C = '#include "adder.h"\nint add(int a, int b) { return a + b; }\n'
COMPILED = b"\xca\xfe\xba\xbe\x00\x00\x00\x41 stale"


def java(package, name="App", offset="0"):
    line = f"package {package};" if package else ""
    folder = package.replace(".", "/") + "/" if package else ""
    return {
        f"{folder}{name}.java": f"""{line} public class {name} {{
            public static void main(String[] a) throws Exception {{
            var in = new java.util.Scanner(System.in);
            System.out.println(Adder.add(in.nextInt(), in.nextInt()) + {offset}); }} }}""",
        f"{folder}Adder.java": f"{line} class Adder {{ static int add(int a, int b) {{ return a + b; }} }}"}


def below(folder, files):
    return {f"{folder}/{name}": text for name, text in files.items()}


JUNIT = "import org.junit.Test; public class AdderTest { @Test public void adds() { Adder.add(1, 2); } }"
FROM_FILE = 'new java.util.Scanner(new java.io.File("offset.txt")).nextInt()'
FROM_RESOURCE = 'new java.util.Scanner(App.class.getResourceAsStream("/offset.txt")).nextInt()'

# For each tool: the program that it needs, the language's plain command, and the files.
PROJECTS = {
    "eclipse": ("javac", "javac -d o src/module-info.java src/lab/*.java && java -p o -m sum/lab.App", {
        **below("src", java("lab", offset=FROM_FILE)), "src/module-info.java": "module sum {}", "offset.txt": "0",
        ".classpath": "<classpath/>", ".project": "<projectDescription/>", "bin/lab/App.class": COMPILED}),
    "intellij": ("javac", "javac -d o src/*.java && java -cp o Solver", {
        **below("src", java("", "Solver")), "test/AdderTest.java": JUNIT, "sum.iml": "<module/>",
        "src/Main.java": 'public class Main { public static void main(String[] a) { System.out.print("Hello!"); } }',
        ".idea/misc.xml": "<project/>", "out/production/sum/Solver.class": COMPILED}),
    "maven": ("javac", "javac -d o src/main/java/edu/sum/*.java && java -cp o:src/main/resources edu.sum.App", {
        **below("src/main/java", java("edu.sum", offset=FROM_RESOURCE)), "src/main/resources/offset.txt": "0",
        "src/test/java/edu/sum/AdderTest.java": "package edu.sum; " + JUNIT, "pom.xml": "<project/>",
        "target/classes/edu/sum/App.class": COMPILED, "target/generated-sources/Stub.java": "class Stub {"}),
    "netbeans": ("javac", "javac -d o src/hw/*.java && java -cp o hw.Hw", {
        **below("src", java("hw", "Hw")), "build.xml": "<project/>", "manifest.mf": "Manifest-Version: 1.0",
        "nbproject/project.properties": "main.class=hw.Hw", "build/classes/hw/Hw.class": COMPILED,
        "dist/hw.jar": COMPILED}),
    "vs-code": ("gcc", "gcc main.c adder.c -o o && ./o", {
        "main.c": MAIN_C, "adder.h": ADDER_H, "adder.c": ADDER_C, "tempCodeRunnerFile.c": "add(a, b)",
        ".vscode/tasks.json": "{}", "main.exe": b"MZ", "main.dSYM/Contents/Info.plist": "", "a.out": b"\x7fELF"}),
    "clion": ("g++", "g++ -Iinclude src/*.cpp -o o && ./o", {
        "src/main.cpp": MAIN_C.replace('"adder.h"', "<sum/adder.h>"), "include/sum/adder.h": ADDER_H,
        "src/adder.cpp": ADDER_C.replace("adder.h", "sum/adder.h"), "CMakeLists.txt": "include_directories(include)",
        "tests/checks.cpp": '#include <gtest/gtest.h>\n#include "sum/adder.h"\nTEST(Sum, Adds) { add(1, 2); }',
        "cmake-build-debug/CMakeFiles/CMakeCXXCompilerId.cpp": "int main() {}", ".idea/misc.xml": "<project/>"}),
    "code-blocks": ("g++", "g++ -Iinclude main.cpp src/*.cpp -o o && ./o", {
        "main.cpp": MAIN_C.replace("add(a, b)", "Adder(a) + b"), "sum.cbp": '<Unit filename="main.cpp"/>',
        "include/adder.h": "class Adder { int n; public: Adder(int); int operator+(int) const; };",
        "src/Adder.cpp": '#include "adder.h"\nAdder::Adder(int a) : n(a) {}\n'
                         "int Adder::operator+(int b) const { return n + b; }",
        "sum.depend": "", "sum.layout": "", "obj/Debug/main.o": COMPILED, "bin/Debug/sum.exe": b"MZ"}),
    "dev-c++": ("gcc", "gcc main.c adder.c -o o && ./o", {
        "main.c": MAIN_C.replace("\n", "\r\n").encode(), "adder.h": ADDER_H, "adder.c": ADDER_C, "main.o": COMPILED,
        "Project1.dev": "FileName=main.c", "Makefile.win": "", "Project1_private.h": "#define VER 1",
        "Untitled1.c": ""}),
    "pycharm": ("python3", "python3 -m adder.cli", {
        "main.py": "def print_hi(name):\n    print(name)\nif __name__ == '__main__':\n    print_hi('PyCharm')",
        "adder/__init__.py": "", "adder/types.py": "Number = int", "tests/test_cli.py": "import pytest, adder.cli",
        "adder/cli.py": "import re\nfrom adder.types import Number\nprint(sum(map(Number, input().split())))",
        ".idea/misc.xml": "", "venv/lib/site.py": "?", "adder/__pycache__/cli.cpython-312.pyc": COMPILED}),
    "cargo": ("cargo", "cargo run -q --offline", {
        "Cargo.toml": '[package]\nname = "my-sum"\nversion = "0.1.0"\nedition = "2021"\n',
        "src/lib.rs": "pub mod parts;\npub const ZERO: i64 = 0;", "tests/adds.rs": "#[test] fn adds() {}",
        "src/parts/mod.rs": "pub fn add(a: i64, b: i64) -> i64 { a + b + crate::ZERO }",
        "src/main.rs": """fn main() { let mut line = String::new(); std::io::stdin().read_line(&mut line).unwrap();
            println!("{}", line.split_whitespace().map(|n| n.parse().unwrap()).fold(0, my_sum::parts::add)); }""",
        "target/debug/build/out/made.rs": "fn main() {}"}),
    "go-module": ("go", "go run ./cmd/app", {
        "go.mod": "module example.com/hw\n\ngo 1.18\n", "internal/adder/adder_test.go": "package adder",
        "internal/adder/adder.go": "package adder\nfunc Add(a, b int) int { return a + b }",
        "cmd/app/read.go": 'package main\nimport "fmt"\nfunc read() (n int) { fmt.Scan(&n); return }',
        "cmd/app/main_test.go": 'package main\nimport "testing"\nfunc TestRead(t *testing.T) {}',
        "cmd/app/main.go": 'package main\nimport ("fmt"; "example.com/hw/internal/adder")\n'
                           "func main() { fmt.Println(adder.Add(read(), read())) }"}),
    "npm": ("node", "node bin/cli.js", {
        "package.json": '{"type": "module", "bin": "bin/cli.js"}', "eslint.config.js": "export default [];",
        "bin/cli.js": 'import fs from "fs";\nimport { add } from "../lib/index.js";\n'
                      'console.log(add(...fs.readFileSync(0, "utf8").split(" ").map(Number)));',
        "lib/index.js": "export const add = (a, b) => a + b;", "lib/index.test.js": 'import "./index.js";',
        "node_modules/left-pad/index.js": "module.exports = 1;"}),
}


def graded_class(judge, problems, students):
    """`problems` are files below `problems/`, and `students` has the files of each."""
    judge.write(below("problems", problems) | {"class/absent/README": ""})
    for name, files in students.items():
        judge.write(below(f"class/{name}", files))
    result = judge.json("grade", "class", "--layout", "folders", exit=0)
    result["students"] = [student for student in result["students"] if student["id"] != "absent"]
    return result
