"""What only newer toolchains, or older ones, do."""

import json

import pytest

from messages import Containing, Message, causes, compile_error, judge_error
from quick_builds import CMAKE_START, QUICK_CASES, SUM_IF_KNOWN, cmake_class, scores

COMPILERS = pytest.mark.parametrize("toolchain", ["system", "newest", "clang"])
ISOLATIONS = pytest.mark.parametrize("isolation", ["namespaces", "landlock"])
SUM = {"problems/sum/problem.yaml": "tests: [{in: 1 2, out: 3}]"}
UNHURRIED = ("--diagnosis-time", "60s")


def verdicts(result):
    return [test["verdict"] for test in result["tests"]]


def calls(*expressions):
    tests = [{"call": call, "returns": "3"} for call in expressions]
    return {"problems/sum/problem.yaml": json.dumps({"tests": tests})}


def first_finding(judge, file):
    finding = judge.json("run", file, *UNHURRIED, exit=1)["findings"][0]
    return finding.get("line"), finding


@COMPILERS
@pytest.mark.parametrize("file, source, misfit", [
    ("sum.c", "", "absent(1)"),
    ("sum.c", "int other(const char* text) { return *text; }", "other(1)"),
    ("sum.c", "int other(int);", "other(1)"),
    ("sum.cpp", "", "absent(1)"),
    ("sum.cpp", "int other(const char*) { return 3; }", "other(1, 2)"),
    ("sum.cpp", "int other(int);", "other(1)"),
    ("sum.cpp", "struct Box {};\nBox other() { return {}; }", "other()"),
    ("sum.cpp", "template <class T> int other(T one) { return one.size(); }", "other(1)"),
], ids=["c-absent", "c-type", "c-unlinked", "absent", "parameters", "unlinked", "unprintable", "template"])
def test_a_call_that_does_not_fit_costs_only_itself(judge_with, toolchain, file, source, misfit):
    judge = judge_with(toolchain)
    judge.write({**calls("add(1, 2)", misfit, "add(3, 0)"),
                 file: f"int add(int a, int b) {{ return a + b; }}\n{source}\n"})
    result = judge.json("run", file, "--no-diagnosis", exit=1)
    assert verdicts(result) == ["AC", "WA", "AC"], result


@COMPILERS
def test_c_beside_cpp_is_compiled_as_c_where_it_is_declared_so(judge_with, toolchain):
    judge = judge_with(toolchain)
    judge.write({**SUM, "sum/add.c": "int add(int a, int b) { int new = abs(a); return new + b; }",
                 "sum/main.cpp": '#include <cstdio>\nextern "C" int add(int, int);\n'
                                 'int main() { printf("%d", add(1, 2)); }'})
    judge("run", "sum", exit=0)


OLD_C = """
    #include <stdio.h>
    twice(x) { return 2 * x; }
    void done(void) { return 0; }
    main() {
      long address = &address;
      char* bytes = &address;
      printf("%d\\n", abs(-1) + twice(later()));
      return 0;
    }
    int later(void) { return 1; }
"""


@COMPILERS
def test_old_c_has_one_verdict_unless_the_course_forbids_it(judge_with, toolchain):
    judge = judge_with(toolchain)
    judge.write({**SUM, "sum.c": OLD_C})
    assert judge.json("run", "sum.c")["verdict"] == "AC"
    judge.write({"problems/sum/problem.yaml": "languages: {c: {add_flags: -Werror}}\ntests: [{in: 1 2, out: 3}]"})
    assert judge.json("run", "sum.c")["verdict"] == "CE"


@pytest.mark.parametrize("toolchain", ["newest", "clang"])
@pytest.mark.parametrize("file, body, line, finding", [
    ("sum.c", "int cells[3] = {0};\nreturn cells[a + b];", 6, Message("index-out-of-range", index="3", size="3")),
    ("sum.c", "int* cell = malloc(4); free(cell);\nreturn *cell;", 6, Message("use-after-free")),
    ("sum.c", 'int sum;\nif (a > b) sum = rand();\nif (sum > 9) puts("?"); printf("%d", sum);',
     5, Message("unset-variable", name="sum", use_line="7")),
    ("sum.c", 'printf("%d", (double)(a + b));', 5, Message("wrong-format", Containing("is a double"))),
    ("sum.c", 'a += b\nprintf("%d", a);', 5, Message("missing-semicolon")),
    ("sum.c", 'while (a < 9) {\n  b = rand();\n}', 5, Message("hot-spot", spot="in this loop")),
    ("sum.cpp", "int* cells = new int[2];\ncells[b] = a;", 6, Message("past-end-of-block", bytes="8")),
    ("sum.cpp", "return total;", 5, Message("undeclared-name", name="total")),
], ids=["index", "freed", "unset", "format", "semicolon", "loop", "heap", "undeclared"])
def test_diagnosis_names_the_line(judge_with, toolchain, file, body, line, finding):
    judge = judge_with(toolchain)
    judge.write({"problems/sum/problem.yaml": "limits: {time: 200ms}\ntests: [{in: 1 2, out: 3}]",
                 file: '#include <stdio.h>\n#include <stdlib.h>\nint main(void) {\n'
                       f'int a, b; if (scanf("%d %d", &a, &b) != 2) return 1;\n{body}\n}}\n'})
    assert first_finding(judge, file) == (line, finding)


@pytest.mark.parametrize("toolchain", ["newest", "clang"])
def test_a_crash_shows_its_values(judge_with, toolchain):
    judge = judge_with(toolchain)
    judge.write({**SUM, "sum.c": '#include <stdio.h>\nint main(void) {\n  int a = getchar(), cells[3] = {0};\n'
                                 '  return cells[a];\n}\n'})
    assert judge.json("run", "sum.c", *UNHURRIED, exit=1)["findings"][1] == Message("variables", variables="a = 49")


@pytest.mark.parametrize("toolchain", ["newest", "clang"])
def test_a_build_uses_the_precompiled_header_and_links_statically(judge_with, toolchain):
    """The program's answer is right only if the plain command was not needed."""
    judge = judge_with(toolchain)
    judge.write({**SUM, "sum.cpp": "#include <iostream>\n#include <sys/auxv.h>\n"
                                   "int main() { std::cout << 3 + getauxval(AT_BASE); }\n"})
    judge("run", "sum.cpp", "--no-diagnosis", exit=0)
    assert list(judge.cache.glob("headers/*iostream*.gch"))


@ISOLATIONS
def test_the_newest_cmake_starts_from_known_compilers(judge_with, isolation):
    judge = judge_with("newest", isolation)
    judge.write(cmake_class(both=CMAKE_START.replace("CXX", "C CXX") + SUM_IF_KNOWN, one=CMAKE_START + SUM_IF_KNOWN))
    assert scores(judge, "--isolation", isolation) == {"both": 100, "one": 100}
    assert judge.json("run", "class/one", "-p", "sum", "--isolation", isolation)["compiler_output"] == ""


def test_the_newest_gcc_optimises_the_students_code_but_not_the_cases(judge_with):
    judge = judge_with("newest")
    judge.write(QUICK_CASES)
    assert scores(judge) == {"apart": 100, "in-c": 100, "inline": 100}


@pytest.mark.parametrize("toolchain", ["system", "newest"])
@pytest.mark.parametrize("file, source, line, finding", [
    ("sum.js", "function f(items) {\n  return items[3].size;\n}\nf([]);", 2,
     Message("undefined-value", property="size")),
    ("sum.mjs", "const n = 1;\n\nn = 2;", 3, Message("constant-assigned")),
    ("sum.js", "//\nthrow 'no';", 2, Message("uncaught-exception", exception="Uncaught no")),
    ("sum.js", "async function f() {\n  await 0;\n  absent();\n}\nf();", 3,
     Message("undeclared-name", name="absent")),
    ("sum.js", "//\nrequire('fs').readFileSync('in.txt');", 2, Message("missing-file", file="in.txt")),
    ("sum.js", "function f(n) {\n  return 1 + f(n);\n}\nf(1);", 2, Message("deep-recursion")),
], ids=["property", "module", "no-error", "promise", "in-the-library", "recursion"])
def test_a_crash_of_node_names_the_line(judge_with, toolchain, file, source, line, finding):
    judge = judge_with(toolchain)
    judge.write({**SUM, file: source})
    assert first_finding(judge, file) == (line, finding)


@pytest.mark.parametrize("toolchain", ["system", "newest"])
@pytest.mark.parametrize("file, start", [("sum.js", ""), ("sum.mjs", "export ")])
def test_a_crash_in_a_called_function_of_node_names_the_line(judge_with, toolchain, file, start):
    judge = judge_with(toolchain)
    judge.write({**calls("add(1, 2)"), file: f"{start}function add(a, b) {{\n  return a.x.y;\n}}\n"})
    assert first_finding(judge, file)[0] == 2


def test_go_compiles_its_library_once(judge_with):
    judge = judge_with("newest")
    program = 'package main\nimport ("fmt"; "container/heap")\nvar _ heap.Interface\nfunc main() { fmt.Println(%s) }\n'
    judge.write({**SUM, "first/sum.go": program % "3", "next/sum.go": program % "1 + 2", "bad/sum.go": program % "x"})
    judge("run", "first/sum.go", exit=0)
    # Compiling the library takes many times this limit, and a time-out would be a CE.
    judge.write({"problems/course.yaml": "languages: {go: {compile_time: 2s}}"})
    judge("run", "next/sum.go", exit=0)
    assert causes(judge.json("run", "bad/sum.go", exit=1)) == [compile_error("undefined: x")]


COMPACT = """
    record Pair(int a, int b) {}
    private final List<Integer> seen = new ArrayList<>();
    private int add(int a, int b) {
      seen.add(a);
      return new Pair(a, b).a() + b / a * a;
    }
    public class Helper {}
    void main() {
      IO.println(add(1, 2) + 1);
      IO.println(List.of(1).get(add(1, 0) - 1));
    }
"""


def test_calls_reach_into_a_compact_java_file(judge_with):
    judge = judge_with("newest")
    judge.write({**calls("add(1, 2)", "absent(1)", 'add("1", 2)', "new Pair(3, 0).a()", "add(0, 1)"),
                 "sum.java": COMPACT})
    result = judge.json("run", "sum.java", exit=1)
    assert verdicts(result) == ["AC", "WA", "WA", "AC", "RE"], result
    assert [causes(test) for test in result["tests"][1:3]] == [
        [Message("unusable-call", why=Containing(words))] for words in ("does not define", "does not fit")]
    judge.write(calls("add(0, 1)"))
    assert [found["line"] for found in judge.json("run", "sum.java", exit=1)["findings"]] == [5]


@pytest.mark.parametrize("change, line, finding", [
    (("", ""), 9, Message("printing-line")),
    (("add(1, 0) - 1", "1"), 10, Message("uncaught-exception", exception=Containing("IndexOutOfBounds"))),
    (("seen.add(a);", "while (a > 0) b++;"), 4, Message("endless-loop")),
], ids=["output", "crash", "loop"])
def test_diagnosis_reads_a_compact_java_file(judge_with, change, line, finding):
    judge = judge_with("newest")
    judge.write({"problems/sum/problem.yaml": 'tests: [{in: 1 2, out: "3\\n1"}]', "sum.java": COMPACT.replace(*change)})
    assert first_finding(judge, "sum.java") == (line, finding)


@ISOLATIONS
def test_multiprocessing_works_where_processes_are_allowed(judge_with, isolation):
    judge = judge_with("newest", isolation)
    pool = ("import multiprocessing\nif __name__ == '__main__':\n    with multiprocessing.Pool(2) as pool:\n"
            "        print(sum(pool.map(abs, [1, -2])))\n")
    judge.write({"problems/sum/problem.yaml": "limits: {processes: 8, time: 5s}\nreference: pool.py\ntests: [{in: 1}]",
                 "problems/sum/pool.py": pool, "sum.py": pool})
    judge("run", "sum.py", "--isolation", isolation, exit=0)


@pytest.mark.parametrize("tests, files", [
    ("{in: 1, out: 'True'}", {"sum.py": "import gc\nprint(gc.get_freeze_count() > 0)"}),
    ("{unit: test_it.py, case: test_it}", {
        "sum.py": "", "problems/sum/test_it.py": "import gc\ndef test_it(): assert gc.get_freeze_count()"}),
], ids=["output", "pytest"])
def test_the_newest_python_is_forked(judge_with, tests, files):
    judge = judge_with("newest")
    judge.write({"problems/sum/problem.yaml": f"tests: [{tests}]", **files})
    judge("run", "sum.py", "--no-diagnosis", exit=0)


@pytest.mark.parametrize("source, exit_code", [("", 0), ("raise SystemExit(7)", 7), ("import sys; sys.exit('no')", 1),
                                               ("def f(): exit(2)\nf()", 2)])
def test_a_forked_test_keeps_its_exit_code(judge_with, source, exit_code):
    judge = judge_with("newest")
    judge.write({"problems/sum/problem.yaml": f"tests: [{{exit: {exit_code}}}]", "sum.py": f"print(3)\n{source}"})
    judge("run", "sum.py", exit=0)


def test_a_pool_of_threads_needs_no_process(judge_with):
    judge = judge_with("newest")
    judge.write({**SUM, "sum.py": "from multiprocessing.pool import ThreadPool\nprint(*ThreadPool(2).map(abs, [-3]))"})
    judge("run", "sum.py", exit=0)


def test_node_is_seen_to_wait_in_its_event_loop(judge_with):
    judge = judge_with("newest")
    judge.write({"problems/sum/problem.yaml": "tests: [{dialogue: [{expect: 'Size:'}, {send: 2}, {expect: 3}]}]",
                 "sum.js": 'const lines = require("readline").createInterface(process.stdin, process.stdout);\n'
                           'lines.question("Size: ", size => { console.log(+size + 1); lines.close(); });'})
    judge("run", "sum.js", exit=0)


def test_the_slow_traceback_of_a_deep_recursion_is_no_time_out(judge_with):
    judge = judge_with("newest")
    judge.write({**SUM, "sum.py": "import sys\nsys.setrecursionlimit(10**5)\ndef f(n):\n    return f(n) + 1\nf(0)\n"})
    result = judge.json("run", "sum.py", *UNHURRIED, exit=1)
    assert (result["verdict"], result["tests"][0]["cause"]) == ("RE", "stack_overflow")
    assert result["findings"][0]["line"] == 4


@pytest.mark.parametrize("file, source, version", [
    ("sum.js", "function add(a, b) { return a + b; }\nconsole.log(3);", "Node.js 16.9"),
    ("sum.py", "def add(a, b): return a + b\nprint(3)", "Python 3.8"),
])
def test_a_tool_that_is_too_old_for_the_drivers_is_a_judge_error(judge_with, file, source, version):
    judge = judge_with("oldest")
    judge.write({**calls("add(1, 2)"), file: source})
    result = judge.json("run", file, exit=3)
    assert result["verdict"] == "JE" and causes(result) == [judge_error(f"need {version} or later")]
    judge.write(SUM)
    judge("run", file, exit=0)
