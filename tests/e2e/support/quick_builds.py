"""Hand-ins whose marks show which speed-ups their builds had."""

# The search for compilers leaves this folder behind.
SEARCHED = "EXISTS ${CMAKE_BINARY_DIR}/CMakeFiles/${CMAKE_VERSION}/CompilerIdCXX"
CMAKE_START = "# A comment\ncmake_minimum_required(VERSION 3.16)\nproject(sum VERSION 1.0 LANGUAGES CXX)\n"
SUM_IF_KNOWN = f"""if({SEARCHED})
  add_compile_definitions(SUM=0)
else()
  add_compile_definitions(SUM=3)
endif()
add_executable(sum sum.cpp)
"""


def cmake_class(**lists):
    return {"problems/sum/problem.yaml": "build: cmake\ntests: [{in: 1 2, out: 3}]",
            **{f"class/{name}/CMakeLists.txt": text for name, text in lists.items()},
            **{f"class/{name}/sum.cpp": '#include <stdio.h>\nint main() { printf("%d", SUM); }' for name in lists}}


def is_optimised(name):
    return f"int {name}_value = 1; int {name} = __builtin_constant_p({name}_value);"


# This is right only if it is optimised.
ADD = f"""#ifdef __cplusplus
extern "C"
#endif
int add(int a, int b) {{ {is_optimised("own")} return own * (a + b); }}
"""
QUICK_CASES = {
    "problems/add/problem.yaml": "reference: solution/\ntests: [{unit: add_test.cpp}]",
    "problems/add/add_test.cpp": f"""#include <doctest/doctest.h>
extern "C" {{
#include "add.h"
}}
TEST_CASE("straight") {{ {is_optimised("quick")} CHECK(add(1, 2) == 3); CHECK(quick == IS_INLINE); }}
TEST_CASE("loop") {{ for (int i = 0; i < 2; ++i) {{ {is_optimised("quick")} CHECK(quick); }} }}
""",
    **{f"{folder}/{name}": text
       for folder, source in [("problems/add/solution", "add.cpp"), ("class/apart", "add.cpp"), ("class/in-c", "add.c")]
       for name, text in {"add.h": "#define IS_INLINE 0\nint add(int a, int b);\n", source: ADD}.items()},
    "class/inline/add.h": "#define IS_INLINE 1\ninline int add(int a, int b) { return a + b; }\n",
    "class/inline/main.cpp": "int main() {}\n",
}


def scores(judge, *options):
    return {student["id"]: student["score"] for student in judge.json("grade", "class", *options)["students"]}
