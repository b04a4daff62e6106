"""No speed-up changes a verdict: each source must end as it does under plain g++."""

import subprocess

from harness import SUM_C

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


def test_a_header_is_precompiled_only_when_the_student_comes_back(cold_judge):
    cold_judge.write({"problems/sum/problem.yaml": "tests: [{in: 1 2, out: 3}]"})
    for save in range(2):
        cold_judge.write({"sum.cpp": SOURCES[f"plain-{save}"]})
        cold_judge("run", "sum.cpp", exit=0)
        assert len(headers(cold_judge)) == save


def test_skipping_the_rest_of_a_group_does_not_depend_on_the_job_count(judge):
    tests = ", ".join(f"{{in: {a} 1, out: {0 if a in (2, 4) else a + 1}}}" for a in range(8))
    judge.write({"problems/sum/problem.yaml": f"tests: [{{group: g, score: all, tests: [{tests}]}}]", "sum.c": SUM_C})
    for jobs in (1, 4):
        result = judge.json("run", "sum.c", "-j", jobs, exit=1)
        assert [test["verdict"] for test in result["tests"]] == ["AC", "AC", "WA"] + ["SKIP"] * 5
