"""No speed-up changes a verdict: each source must end as it does under plain g++."""

import json
import re
import subprocess

import pytest

from classroom import need_user_namespaces
from harness import SUM_C, thorough

READ = "long a, b; std::cin >> a >> b;"
STREAMS = "#include <iostream>\n#include <vector>\n"

SOURCES = {
    "lacks-an-include": "#include <iostream>\n"
                        f"int main() {{ {READ} std::vector<long> v{{a + b}}; std::cout << v[0]; }}",
    "lacks-another": f"{STREAMS}int main() {{ {READ} std::map<int, long> m; std::cout << (m[0] = a + b); }}",
    "uses-a-library-name": f"{STREAMS}using namespace std; long map;\nint main() {{ {READ} cout << (map = a + b); }}",
    "macro-first": f"#define _GLIBCXX_ASSERTIONS\n{STREAMS}"
                   f"int main() {{ {READ} std::vector<long> v; v.reserve(9); std::cout << (v[1] = a + b); }}",
    "macro-breaks-header": f"#define int long long\n{STREAMS}signed main() {{ {READ} std::cout << a + b; }}",
    "include-in-comment": "#include <iostream>\n// \\\n#include <vector>\nint main() { std::vector<int> v; }",
    "own-strlen": '#include <cstdio>\nextern "C" unsigned long strlen(const char*) { return 0; }\n'
                  'int main() { char text[9]; long a, b; if (scanf("%ld %ld", &a, &b) != 2) return 1;\n'
                  'sprintf(text, "%ld", a + b); printf("%s%c", text, 10); }',
    "variable-strlen": '#include <cstdio>\nlong strlen;\n'
                       'int main() { long a; scanf("%ld %ld", &a, &strlen); printf("%ld%s", a + strlen, ""); }',
    "threads": f"{STREAMS}#include <thread>\n"
               f"int main() {{ {READ} std::thread([&] {{ std::cout << a + b; }}).join(); }}",
    "undefined-function": f"{STREAMS}long add(long, long);\nint main() {{ {READ} std::cout << add(a, b); }}",
    **{f"plain-{n}": f"{STREAMS}int main() {{ {READ} std::cout << a + b + {n} * 0; }}" for n in range(3)},
}

ALL = "#include <bits/stdc++.h>\nusing namespace std;\n"

# The first would compile with the light header, and the second would print something else.
WHOLE_LIBRARY_SOURCES = {
    "clashes-with-a-heavy-name": f"{ALL}long norm;\nint main() {{ {READ} cout << (norm = a + b); }}",
    "asks-for-a-heavy-macro": f"{ALL}int main() {{\n#ifdef __cpp_lib_filesystem\ncout << 3;\n#endif\n}}",
    "macro-after": f"{ALL}#define int long long\n#include <regex>\nsigned main() {{ {READ} cout << a + b; }}",
}


def plain_verdict(folder):
    compiled = subprocess.run(["g++", "-std=gnu++17", "-O2", "-pthread", "sum.cpp", "-o", "../../plain"],
                              cwd=folder, capture_output=True)
    if compiled.returncode != 0:
        return "CE"
    ran = subprocess.run(["../../plain"], cwd=folder, input=b"1 2\n", capture_output=True)
    return "RE" if ran.returncode != 0 else "AC" if ran.stdout.strip() == b"3" else "WA"


def verdicts(judge):
    return {student["id"]: student["results"][0]["verdict"] for student in judge.json("grade", "class")["students"]}


def headers(judge):
    return list((judge.cache / "headers").iterdir())


def test_precompiled_headers_and_static_linking_change_no_verdict(cold_judge):
    cold_judge.write({"problems/sum/problem.yaml": "tests: [{in: 1 2, out: 3}]",
                      **{f"class/{name}/sum.cpp": source for name, source in SOURCES.items()}})
    expected = {name: plain_verdict(cold_judge.folder / "class" / name) for name in SOURCES}
    assert set(expected.values()) == {"AC", "CE", "RE"}
    assert verdicts(cold_judge) == expected
    assert headers(cold_judge), "the class was meant to be large enough for a precompiled header"

    for header in headers(cold_judge):
        header.write_bytes(header.read_bytes()[:100_000])
    cold_judge.write({"edited/sum.cpp": SOURCES["plain-0"] + "\n// edited"})
    cold_judge("run", "edited/sum.cpp", exit=0)


def compiler_says(folder, text, *options):
    (folder / "probe.cpp").write_text(text)
    done = subprocess.run(["g++", "-std=gnu++17", "-O2", *options, "probe.cpp"], cwd=folder, capture_output=True,
                          text=True)
    return done.stdout + done.stderr


@thorough
def test_the_light_header_is_made_at_the_first_save_and_hides_nothing(cold_judge):
    cold_judge.write({"problems/sum/problem.yaml": "tests: [{in: 1 2, out: 3}]",
                      "sum.cpp": f"{ALL}int main() {{ {READ} cout << a + b; }}",
                      **{f"class/{name}/sum.cpp": source for name, source in WHOLE_LIBRARY_SOURCES.items()}})
    cold_judge("run", "sum.cpp", exit=0)
    (light,) = headers(cold_judge)
    assert "light" in light.name
    expected = {name: plain_verdict(cold_judge.folder / "class" / name) for name in WHOLE_LIBRARY_SOURCES}
    assert list(expected.values()) == ["CE", "AC", "AC"]
    assert verdicts(cold_judge) == expected

    # The compiler tells which words of the library are taken, by refusing them as names of namespaces.
    checksum = 64
    entries = (path.read_bytes()[:-checksum] for path in (cold_judge.cache / "entries").glob("*/*"))
    (heavy,) = (set(entry.decode("latin-1").split()) for entry in entries if b" mt19937 " in entry)
    library = compiler_says(cold_judge.folder, ALL, "-E", "-P", "-dD")
    words = sorted(set(re.findall(r"\b[A-Za-z]\w*", library)) - heavy)
    probe = ALL + "".join(f"#ifdef {word}\n#error\n#else\nnamespace {word} {{}};\n"
                          f"namespace std {{ namespace {word} {{}}; }}\n#endif\n" for word in words)

    def taken(*options):
        said = compiler_says(cold_judge.folder, probe, "-fsyntax-only", "-fno-diagnostics-show-caret", *options)
        return {(words[(int(line) - 3) // 6], (int(line) - 3) % 6)
                for line in re.findall(r"^probe.cpp:(\d+):\d+: error", said, re.MULTILINE)}

    with_light = taken("-include", str(light.with_suffix("")), "-pthread")
    assert {("vector", 4), ("printf", 3), ("EOF", 1)} <= with_light and ("left", 3) not in with_light
    assert with_light == taken()
    assert not heavy & {"main", "std", "tuple", "i", "n", "path", "vector", "sort", "cin", "string", "count", "abs"}


def test_each_source_of_a_program_gets_its_own_header(cold_judge):
    cold_judge.write({"problems/sum/problem.yaml": "tests: [{in: 1 2, out: 3}]",
                      "work/add.cpp": "#include <cstdio>\nnamespace std { long vector; }\n"
                                      "long add(long a, long b) { return a + b; }",
                      # AT_BASE is 0 in a static program, so it shows that the plain command was not needed.
                      "work/sum.cpp": f"#include <cstdio>\n{STREAMS}#include <sys/auxv.h>\nlong add(long, long);\n"
                                      f'int main() {{ {READ} printf("%ld", add(a, b) + __LINE__ - 6'
                                      " + getauxval(AT_BASE)); }"})
    cold_judge("run", "work", "-p", "sum", exit=0)
    assert len(headers(cold_judge)) == 1


def test_skipping_the_rest_of_a_group_does_not_depend_on_the_job_count(judge):
    tests = ", ".join(f"{{in: {a} 1, out: {0 if a in (2, 4) else a + 1}}}" for a in range(8))
    judge.write({"problems/sum/problem.yaml": f"tests: [{{group: g, score: all, tests: [{tests}]}}]", "sum.c": SUM_C})
    for jobs in (1, 4):
        result = judge.json("run", "sum.c", "-j", jobs, exit=1)
        assert [test["verdict"] for test in result["tests"]] == ["AC", "AC", "WA"] + ["SKIP"] * 5


@pytest.mark.parametrize("fault", ["*(volatile int*)0 = 0", "for (;;) {}", "for (;;) puts(\"flood\")"])
def test_a_failure_that_only_a_static_program_has_does_not_stand(judge, fault):
    judge.write({"problems/sum/problem.yaml": "limits: {time: 200ms, output: 1MiB}\ntests: [{in: 1 2, out: 3}]",
                 "sum.c": '#include <stdio.h>\n#include <sys/auxv.h>\n'
                          f'int main(void) {{ if (!getauxval(AT_BASE)) {fault}; puts("3"); }}'})
    judge("run", "sum.c", exit=0)


def speed_ups(judge, language):
    report = judge.json("doctor", exit=0)["speed_ups"]
    return {one["id"]: (one["status"], one["message"]) for one in report if one["language"] == language}


def with_tools(open_folder, **scripts):
    """A course whose other languages are absent, so that doctor is quick."""
    tools = dict.fromkeys(["c", "cpp", "python", "java", "pascal", "rust", "go", "javascript"], "absent")
    for language, script in scripts.items():
        tools[language] = tool = open_folder / "bin" / language
        tool.parent.mkdir(exist_ok=True)
        tool.write_text(f"#!/bin/sh\n{script}\n")
        tool.chmod(0o755)
    return {name: {"tool": str(tool)} for name, tool in tools.items()}


def test_a_static_link_that_makes_broken_programs_is_turned_off(cold_judge, open_folder):
    breaks = 'case " $* " in *" -static "*) set -- "$@" -Wl,--entry=abort;; esac\nexec /usr/bin/gcc "$@"'
    cold_judge.write({"problems/course.yaml": json.dumps({"languages": with_tools(open_folder, c=breaks)}),
                      "problems/sum/problem.yaml": "reference: sum.c\ntests: [{in: 1 2}]", "problems/sum/sum.c": SUM_C,
                      "sum.c": SUM_C})
    found = speed_ups(cold_judge, "c")
    assert found["fast-linking"] == ("on", "") and found["static-linking"][0] == "off"
    assert re.search(r"C +off +static linking\n +a trial was ended by signal", cold_judge("doctor").stdout)
    cold_judge("run", "sum.c", exit=0)


def test_forking_is_turned_off_for_an_interpreter_that_does_not_fork(cold_judge, open_folder):
    need_user_namespaces()
    languages = {**with_tools(open_folder), "python": {}}
    cold_judge.write({"problems/course.yaml": json.dumps({"languages": languages})})
    assert speed_ups(cold_judge, "python") == dict.fromkeys(["forking", "resident-compiler", "staying"], ("on", ""))
    languages["python"] = {"flags": "-S"}
    cold_judge.write({"problems/course.yaml": json.dumps({"languages": languages}),
                      "problems/sum/problem.yaml": "tests: [{in: 1 2, out: 3}]", "sum.py": "print(3)"})
    assert speed_ups(cold_judge, "python")["forking"] == ("off", "the interpreter did not fork")
    cold_judge("run", "sum.py", exit=0)
