"""What `memcheck` sees besides the heap of one process, and what `strict` adds."""

from harness import need, thorough
from messages import Message, causes

HEADERS = "".join(f"#include <{name}.h>\n" for name in "fcntl stdio stdlib string sys/wait unistd".split())


def program(body, before=""):
    """The body is on line 9."""
    return f'{HEADERS}{before}\nint main(void) {{ int n = 3; puts("1"); fflush(stdout);\n{body}\n}}\n'


def faults(judge, memcheck, programs):
    need("gcc", "valgrind")
    judge.write({"problems/p/problem.yaml": f"limits: {{processes: 2}}\ntests: [{{out: '1', memcheck: {memcheck}}}]",
                 **{f"class/{name}": text for name, text in programs.items()}})
    students = judge.json("grade", "class")["students"]
    return {student["id"]: causes(student["results"][0]["tests"][0]) for student in students}


def test_an_index_past_a_global_array_is_seen(judge):
    assert faults(judge, "true", {"ann/p.c": program("seen[n] = 1;", "int seen[3], spare[8];")}) == {
        "ann": [Message("outside-array", file="p.c", line="9")]}


@thorough
def test_arrays_and_children_are_checked(judge):
    assert faults(judge, "true", {
        "local/p.c": program("int few[3]; int* p = few; p[n] = 1;"),
        "child/p.c": program("if (!fork()) { char* p = malloc(1); p[5] = 1; free(p); exit(0); } wait(0);"),
        "child-array/p.c": program("char s[3]; if (!fork()) { char* p = s; n = p[n]; exit(0); } wait(0);"),
        "clean/p.c": program("kept = malloc(n); if (!fork()) exit(0); wait(0);", "char* kept;"),
    }) == {"local": [Message("outside-array", array="the array few", access="writes", line="9")],
           "child": [Message("outside-block", line="9")],
           "child-array": [Message("outside-array", array="the array s", access="reads", line="9")],
           "clean": []}


@thorough
def test_strict_wants_every_block_freed_and_every_file_closed(judge):
    need("g++")
    assert faults(judge, "strict", {
        "kept/p.c": program("kept = malloc(n);", "char* kept;"),
        "stream/p.c": program('fopen("log", "w");'),
        "descriptor/p.c": program('creat("log", 0600);'),
        "clean/p.c": program('kept = malloc(n); FILE* f = fopen("log", "w"); if (!fork()) exit(0);'
                             "wait(0); fclose(f); free(kept);", "char* kept;"),
        "fast-streams/p.cpp": '#include <iostream>\nint main() { std::ios::sync_with_stdio(false); std::cout << 1; }',
    }) == {"kept": [Message("memory-leak", size="3 bytes", line="9")], "stream": [Message("open-file", line="9")],
           "descriptor": [Message("open-file", line="9")], "clean": [], "fast-streams": []}
    judge("pack", "--out", "kit", exit=0)
    assert judge.json("run", "class/kept/p.c", "--problems", "kit/problems")["verdict"] == "WA"
