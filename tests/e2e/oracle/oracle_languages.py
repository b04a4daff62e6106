"""One piece of coursework in every language: a library that adds two numbers, and a program that uses it.

Each language writes its files for a layout, and knows the plain commands that a student would type for them."""

from dataclasses import dataclass
from posixpath import relpath


@dataclass(frozen=True)
class Layout:
    """How a student has arranged the work. Names are stems, and folders end in a slash."""
    main: str = "main"
    library: str = "adder"
    helper: str = ""  # A third file, which the library needs.
    folder: str = ""  # Holds the code.
    is_package: bool = False
    has_demo: bool = False  # The library has a `main` of its own.
    has_input_loop: bool = False  # The library reads input when it is loaded.
    data: str = ""  # The library reads this file, as seen from `working_folder`.
    working_folder: str = ""


class Language:
    extension = ""
    tool = ""
    cost = 0.2  # CPU seconds for one hand-in, by the plain commands and the judge together.
    wrong_sum = "abs(a * b)"  # It is right for 2 and 2, and uses a function that a rule can forbid.
    helper_call = "nothing()"
    broken = "this line is no code (\n"
    namesake = "string"  # Of a part of the standard library.

    def file(self, stem):
        return stem + self.extension

    def library_folder(self, layout):
        return layout.folder

    def start(self, layout):
        return layout.folder + self.file(layout.main)

    def library_path(self, layout):
        return self.library_folder(layout) + self.file(layout.library)

    def parts(self, layout, is_right):
        """The files besides the one that starts."""
        terms = ["a + b" if is_right else self.wrong_sum] + [self.helper_call] * bool(layout.helper)
        files = {self.library_path(layout): self.library(layout, " + ".join(terms + ["offset()"] * bool(layout.data)))}
        if layout.helper:
            files[self.library_folder(layout) + self.file(layout.helper)] = self.unit(layout, layout.helper, "nothing")
        return files | self.companions(layout)

    def companions(self, layout):
        return {}

    def sources(self, layout):
        return [name for name in self.parts(layout, True) if name.endswith(self.extension)]

    def build(self, layout, start):
        return "true"


class C(Language):
    extension, tool = ".c", "gcc"

    def library_folder(self, layout):
        return layout.folder + "lib/" * layout.is_package

    def header_folder(self, layout):
        return "include/" if layout.is_package else layout.folder

    def companions(self, layout):
        return {f"{self.header_folder(layout)}{layout.library}.h": "#pragma once\nint add(int a, int b);\n"}

    def library(self, layout, result):
        offset = f"""static int offset(void) {{
            int n = 9; FILE *file = fopen("{layout.data}", "r");
            if (file) {{ if (fscanf(file, "%d", &n) != 1) n = 8; fclose(file); }}
            return n; }}\n"""
        return (f'#include <stdio.h>\n#include <stdlib.h>\n#include "{layout.library}.h"\nint nothing(void);\n'
                + offset * bool(layout.data) + f"int add(int a, int b) {{ return {result}; }}\n"
                + 'int main(void) { printf("demo %d\\n", add(5, 5)); return 0; }\n' * layout.has_demo)

    def unit(self, layout, stem, function):
        return f"int {function}(void) {{ return 0; }}\n"

    def main(self, layout, stem):
        return (f'#include <stdio.h>\n#include "{layout.library}.h"\nint main(void) {{ int a, b;\n'
                'if (scanf("%d %d", &a, &b) != 2) return 1;\nprintf("%d\\n", add(a, b)); return 0; }\n')

    def own_test(self, layout, stem):
        return f'#include <assert.h>\n#include "{layout.library}.h"\nint main(void) {{ assert(add(1, 1) == 2); }}\n'

    def objects(self, layout):
        return f"{self.tool} -w -I./{self.header_folder(layout)} -Dmain=demo -c {' '.join(self.sources(layout))}"

    def build(self, layout, start):
        return f"{self.objects(layout)} && {self.tool} -I./{self.header_folder(layout)} {start} *.o -o program"

    def run(self, layout, start):
        return '"$TOP/program"'


class Cpp(C):
    extension, tool, cost, namesake = ".cpp", "g++", 0.4, "vector"


class Python(Language):
    extension, tool, namesake = ".py", "python3", "statistics"

    def library_folder(self, layout):
        return layout.folder + "lab/" * layout.is_package

    def companions(self, layout):
        return {self.library_folder(layout) + "__init__.py": ""} if layout.is_package else {}

    def library(self, layout, result):
        return (f"from {'.' * layout.is_package}{layout.helper} import nothing\n" * bool(layout.helper)
                + f"def offset():\n    return int(open('{layout.data}').read())\n" * bool(layout.data)
                + f"def add(a, b):\n    return {result}\n"
                + "if __name__ == '__main__':\n    print('demo', add(5, 5))\n" * layout.has_demo
                + "numbers = input('Numbers: ')\n" * layout.has_input_loop)

    def unit(self, layout, stem, function):
        return f"def {function}():\n    return 0\n"

    def imports(self, layout):
        return f"from {'lab.' * layout.is_package}{layout.library} import add\n"

    def main(self, layout, stem):
        return self.imports(layout) + "print(add(*map(int, input().split())))\n"

    def own_test(self, layout, stem):
        return "import unittest\n" + self.imports(layout) + "assert add(1, 1) == 2\n"

    def run(self, layout, start):
        return f'python3 -B "$TOP/{start}"'


class JavaScript(Language):
    extension, tool, cost, wrong_sum, namesake = ".js", "node", 0.5, "Math.abs(a * b)", "fs"

    def library_folder(self, layout):
        return layout.folder + "lib/" * layout.is_package

    def library(self, layout, result):
        return (f'const {{ nothing }} = require("./{layout.helper}");\n' * bool(layout.helper)
                + f'const offset = () => Number(require("fs").readFileSync("{layout.data}"));\n' * bool(layout.data)
                + f"function add(a, b) {{ return {result}; }}\nmodule.exports = {{ add }};\n"
                + 'if (require.main === module) console.log("demo", add(5, 5));\n' * layout.has_demo)

    def unit(self, layout, stem, function):
        return f"exports.{function} = () => 0;\n"

    def imports(self, layout):
        return f'const {{ add }} = require("./{"lib/" * layout.is_package}{layout.library}");\n'

    def main(self, layout, stem):
        return self.imports(layout) + """process.stdin.once("data", (line) => {
            console.log(String(add(...String(line).split(" ").map(Number)))); process.exit(); });\n"""

    def own_test(self, layout, stem):
        return self.imports(layout) + 'require("assert").equal(add(1, 1), 2);\n'

    def run(self, layout, start):
        return f'node "$TOP/{start}"'


class Java(Language):
    extension, tool, cost, wrong_sum, namesake = ".java", "javac", 2.2, "Math.abs(a * b)", "stack"

    @staticmethod
    def type(stem):
        return stem.title().replace("_", "")

    def file(self, stem):
        return self.type(stem) + self.extension

    def library_folder(self, layout):
        return layout.folder + "lab/" * layout.is_package

    def start(self, layout):
        return self.library_folder(layout) + self.file(layout.main)

    def opening(self, layout, stem):
        return "package lab;\n" * layout.is_package + f"public class {self.type(stem)} {{\n"

    def library(self, layout, result):
        offset = f"""static int offset() {{
            try {{ return new java.util.Scanner(new java.io.File("{layout.data}")).nextInt(); }}
            catch (java.io.IOException error) {{ return 9; }} }}\n"""
        result = result.replace(self.helper_call, f"{self.type(layout.helper)}.{self.helper_call}")
        return (self.opening(layout, layout.library) + offset * bool(layout.data)
                + f"public static int add(int a, int b) {{ return {result}; }}\n"
                + 'public static void main(String[] a) { System.out.println("demo"); }\n' * layout.has_demo + "}\n")

    def unit(self, layout, stem, function):
        return self.opening(layout, stem) + f"static int {function}() {{ return 0; }} }}\n"

    def main(self, layout, stem):
        return self.opening(layout, stem) + f"""public static void main(String[] a) {{
            java.util.Scanner in = new java.util.Scanner(System.in);
            System.out.println({self.type(layout.library)}.add(in.nextInt(), in.nextInt())); }} }}\n"""

    def own_test(self, layout, stem):
        return (self.opening(layout, stem)
                + f"@org.junit.Test public void adds() {{ {self.type(layout.library)}.add(1, 1); }} }}\n")

    def build(self, layout, start, options=""):
        return f"javac -J-XX:TieredStopAtLevel=1 {options} -d classes {start} {' '.join(self.sources(layout))}"

    def class_of(self, layout, start):
        return "lab." * layout.is_package + start.rpartition("/")[2].removesuffix(self.extension)

    def run(self, layout, start):
        return f'java -XX:TieredStopAtLevel=1 -cp "$TOP/classes" {self.class_of(layout, start)}'


class Go(Language):
    extension, tool, cost, wrong_sum, namesake = ".go", "go", 1.2, "a * b", "fmt"

    def library_folder(self, layout):
        return layout.folder + "lab/" * layout.is_package

    def companions(self, layout):
        return {layout.folder + "go.mod": "module homework\n\ngo 1.18\n"} if layout.is_package else {}

    def package(self, layout):
        return f"package {'lab' if layout.is_package else 'main'}\n"

    def library(self, layout, result):
        offset = f'import "os"\nfunc offset() int {{ text, _ := os.ReadFile("{layout.data}"); return len(text) - 1 }}\n'
        return self.package(layout) + offset * bool(layout.data) + f"func Add(a, b int) int {{ return {result} }}\n"

    def unit(self, layout, stem, function):
        return self.package(layout) + f"func {function}() int {{ return 0 }}\n"

    def main(self, layout, stem):
        return ('package main\nimport "fmt"\n' + 'import . "homework/lab"\n' * layout.is_package
                + "func main() { var a, b int; fmt.Scan(&a, &b); fmt.Println(Add(a, b)) }\n")

    def own_test(self, layout, stem):
        return self.package(layout) + 'import "testing"\nfunc TestAdd(t *testing.T) { Add(1, 1) }\n'

    def build(self, layout, start):
        names = [relpath(name, layout.folder or ".") for name in [start, *self.sources(layout)]]
        named = names[:1] if layout.is_package else names
        return f'cd ./{layout.folder} && go build -o "$TOP/program" {" ".join(named)}'

    run = C.run


class Rust(Language):
    extension, tool, cost, wrong_sum, namesake = ".rs", "rustc", 1.2, "a * b", "vec"

    def library(self, layout, result):
        offset = f'fn offset() -> i32 {{ std::fs::read_to_string("{layout.data}").unwrap().parse().unwrap() }}\n'
        return (f"use crate::{layout.helper}::nothing;\n" * bool(layout.helper) + offset * bool(layout.data)
                + f"pub fn add(a: i32, b: i32) -> i32 {{ {result} }}\n"
                + 'fn main() { println!("demo"); }\n' * layout.has_demo)

    def unit(self, layout, stem, function):
        return f"pub fn {function}() -> i32 {{ 0 }}\n"

    def main(self, layout, stem):
        return f"mod {layout.helper};\n" * bool(layout.helper) + f"""mod {layout.library};
            fn main() {{ let mut line = String::new(); std::io::stdin().read_line(&mut line).unwrap();
            let n: Vec<i32> = line.split_whitespace().map(|word| word.parse().unwrap()).collect();
            println!("{{}}", {layout.library}::add(n[0], n[1])); }}\n"""

    def own_test(self, layout, stem):
        return f"mod {layout.library};\n#[test] fn adds() {{ {layout.library}::add(1, 1); }}\n"

    def build(self, layout, start):
        return f"rustc --edition 2021 {start} -o program"

    run = C.run


class Pascal(Language):
    extension, tool, cost, helper_call, namesake = ".pas", "fpc", 0.4, "nothing", "math"

    def library(self, layout, result):
        offset = f"""function offset: longint; var f: text;
            begin assign(f, '{layout.data}'); reset(f); read(f, offset); close(f) end;\n"""
        return (f"unit {layout.library};\ninterface\nfunction add(a, b: longint): longint;\nimplementation\n"
                + f"uses {layout.helper};\n" * bool(layout.helper) + offset * bool(layout.data)
                + f"function add(a, b: longint): longint; begin add := {result} end;\nend.\n")

    def unit(self, layout, stem, function):
        return (f"unit {stem};\ninterface\nfunction {function}: longint;\nimplementation\n"
                f"function {function}: longint; begin {function} := 0 end;\nend.\n")

    def main(self, layout, stem):
        return f"uses {layout.library};\nvar a, b: longint;\nbegin readln(a, b); writeln(add(a, b)) end.\n"

    def own_test(self, layout, stem):
        return f"uses {layout.library};\nbegin writeln(add(1, 1) = 2) end.\n"

    def build(self, layout, start):
        return f'fpc {start} -o"$TOP/program"'

    run = C.run


LANGUAGES = {"c": C(), "cpp": Cpp(), "python": Python(), "javascript": JavaScript(), "java": Java(), "go": Go(),
             "rust": Rust(), "pascal": Pascal()}
