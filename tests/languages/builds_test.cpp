#include <doctest/doctest.h>

#include "base/text.hpp"
#include "languages/built_in.hpp"
#include "languages/native/includes.hpp"
#include "languages/native/light_header.hpp"
#include "languages/native/quick_cases.hpp"
#include "languages/native/speed_ups.hpp"
#include "toolchain/project_cmake.hpp"

using namespace judge;
using namespace judge::native;

namespace {

HeaderSet headers_of(const char* source, std::vector<SandboxFile> others = {}) {
  others.push_back({"main.cpp", std::string(source)});
  const BuildPlan plan{.files = std::move(others)};
  return leading_headers(plan, plan.files.back());
}

BuildPlan plan_of(std::vector<SourceFile> files, const BuildOptions& options = {}) {
  return plan_sources({.files = std::move(files)}, options, built_in_languages());
}

}  // namespace

TEST_CASE("only headers that come before anything else may be precompiled") {
  CHECK(headers_of("// a\n/* b\n */\n#include <map>\n# include<iostream> // c\nint x;\n#include <set>") ==
        HeaderSet{"iostream", "map"});
  CHECK(headers_of("#include <cstdio>\n#include <bits/stdc++.h>\n#include <map>\n") ==
        HeaderSet{"bits/stdc++.h"});
  for (const char* source : {"#define NDEBUG\n#include <map>\n", "#pragma GCC optimize(3)\n#include <map>\n",
                             "#include \"a.h\"\n#include <map>\n", "#include <unistd.h>\n#include <map>\n",
                             "// gone \\\n#include <map>\n", "/*\n#include <map>\n*/",
                             "#if 0\n#include <map>\n#endif\n", "#include <cstdio> #include <map>\n"}) {
    CAPTURE(source);
    CHECK(headers_of(source).empty());
  }
}

TEST_CASE("the leading headers of an included file count, up to its first declaration") {
  const auto through = [](std::string header) {
    return headers_of("#include \"a.h\"\n#include <set>\n", {{"a.h", std::move(header)}});
  };
  CHECK(through("#pragma once\n#include <map>\n") == HeaderSet{"map", "set"});
  CHECK(through("#ifndef A_H\n#define A_H\n#include <map>\nint x;\n#endif\n") == HeaderSet{"map"});
  for (const char* header : {"#ifndef NDEBUG\n#define NDEBUG\n#endif\n", "#define int long\n#include <map>\n",
                             "#ifndef _MATH_H\n#define _MATH_H\n#include <map>\n#endif\n", "// open \\",
                             "#ifndef A_H\n#include <map>\n#endif\n", "#include \"a.h\"\n"}) {
    CAPTURE(header);
    CHECK(through(header).empty());
  }
}

TEST_CASE("a header that the hand-in may replace is not precompiled") {
  CHECK(headers_of("#include \"gtest/gtest.h\"\n") == HeaderSet{"gtest/gtest.h"});
  CHECK(headers_of("#include \"gtest/gtest.h\"\n", {{"lib/gtest/gtest.h", "int x;"}}).empty());
}

TEST_CASE("only cases without a loop go without optimisation") {
  const std::string text = with_unoptimised_cases(
      "int helper() { return 1; }\nTEST(A, a) {}\nTEST(A, b) {}\nTEST(A, c) { for (;;) {} }\n");
  CHECK(
      text ==
      "int helper() { return 1; }\n_Pragma(\"GCC push_options\") _Pragma(\"GCC optimize 0\") TEST(A, a) {}\n"
      "TEST(A, b) {} _Pragma(\"GCC pop_options\")\nTEST(A, c) { for (;;) {} }\n");
}

TEST_CASE("CMake's search is reused only after a start that cannot sway it") {
  const std::string least = "cmake_minimum_required(VERSION 3.10)\n";
  CHECK(like_cmake_start(
            "# a\n#\nCMAKE_MINIMUM_REQUIRED (VERSION 3.10 FATAL_ERROR) # b\nproject(\"a b\" C CXX)")
            .starts_with(least + "project(probe C CXX)\n"));
  CHECK(like_cmake_start(least + "project(C)\n").starts_with(least + "project(probe )\n"));
  for (const char* rest : {"set(CMAKE_C_COMPILER clang)\nproject(a)", "#[[\nproject(a)\n]]",
                           "project(a Fortran)", "project(${name})", ""}) {
    CAPTURE(rest);
    CHECK(like_cmake_start(least + rest).empty());
  }
}

TEST_CASE("heavy names are those that only the whole library has where a source can meet them") {
  const std::string light = R"(#define SAME 1
#define CHANGED 1
extern "C" { int bind(int parameter); }
namespace std { inline namespace v2 { } template <class T> class announced; struct ptr { void lock(); }; }
namespace std { void ptr::
lock() { int local; } namespace kept { } namespace grown { } }
)";
  const std::string rest = R"(#define MACRO 1
#define CHANGED 2
extern "C" { int link(int other); typedef void (*handler)(int); enum { loose }; }
namespace std { void lock(); int bind(); template <class T> class announced { int member; }; }
namespace std { namespace v2 { int inlined; } namespace grown { int inner; } enum class mode { scoped }; }
namespace std { int operator""i(long double); struct ptr; } struct std::ptr* pointer;
)";
  const NameSet names = heavy_names(light, light + rest);
  for (const auto name :
       split_words("MACRO CHANGED link handler loose lock bind announced inlined grown mode")) {
    CHECK_MESSAGE(names.contains(name), name);
  }
  for (const auto name : split_words("SAME std ptr kept other member local inner scoped i")) {
    CHECK_MESSAGE(!names.contains(name), name);
  }
}

TEST_CASE("the light header is not for a source that could reach a heavy name") {
  const auto may_be_light = [](const std::string& rest) {
    const std::string source = "#include <bits/stdc++.h>\n" + rest;
    const Code code = read_code(source, support_named("cpp"));
    const BuildPlan plan{.files = {{"main.cpp", std::string(code.text)}}};
    const auto unit = translation_unit(plan, plan.files.front());
    return unit && unit->needs_only_standard_headers && !may_need_heavy_headers(code, {"link"});
  };
  CHECK(may_be_light("#include <map>\n#define A(x) \\\n x // link\nauto s = \"link ##\";"));
  for (const char* rest :
       {"int link;", "#define A(x) li##x", "int li\\\nnk;", "auto z = 1i;", "#include \"map\"",
        "int x;\n#include <ext/rope>", "#include NAME", "#include <catch2/catch.hpp>"}) {
    CHECK_MESSAGE(!may_be_light(rest), rest);
  }
}

TEST_CASE("a header set is made only when it pays, and serves only sources that include all of it") {
  const HeaderSet everything{"bits/stdc++.h"};
  CHECK(sets_worth_making({everything, everything}, {}).empty());
  CHECK(sets_worth_making(std::vector(5, everything), {}) == std::vector{everything});
  CHECK(sets_worth_making(std::vector(5, everything), {everything}).empty());

  const HeaderSet shared{"iostream", "vector"};
  std::vector<HeaderSet> lists;
  for (const char* own : {"map", "set", "queue", "list", "deque", "stack"}) {
    lists.push_back({"iostream", "vector", own});
  }
  CHECK(sets_worth_making(lists, {}) == std::vector{shared});
  CHECK(best_set_for({"iostream"}, {shared, everything}) == nullptr);
}

TEST_CASE("a source that may define a name of the C library is not linked statically") {
  for (const char* source : {"int strlen(char* s) { return 0; }", "int strlen;", "int a, memset = 1;",
                             "char strchr[9];", R"(extern "C" { int strlen(char* s) { return 0; } })"}) {
    CHECK_FALSE(may_link_statically(source));
  }
  CHECK(may_link_statically("// int strlen(\nint twice(int x) { return strlen(\"}\") * x; } int main() {}"));
  CHECK(may_link_statically("#include <time.h>\nstruct Job { int time; };\nint at(int index, int time);"));
}

TEST_CASE("a source that may start threads is not linked statically") {
  for (const char* use : {"std::jthread t(f);", "std::async(f).get();", "std::call_once(flag, f);"}) {
    CHECK_FALSE(may_link_statically(std::string("#include <bits/stdc++.h>\nint main() { ") + use + " }"));
  }
}

TEST_CASE("a Java file is named after its public class") {
  CHECK(plan_of({{"sum.java", "public class Main {}"}}).sources == std::vector<std::string>{"Main.java"});
}

TEST_CASE("the file to start is the one that nothing imports, or the problem's own") {
  const SourceFile helper{"helper.py", "if __name__ == '__main__': pass"};
  CHECK(plan_of({helper, {"solve.py", "from helper import f"}}).main_file == "solve.py");
  CHECK(plan_of({{"main.py", ""}}, {.provided = {{"python", {helper}}}}).main_file == "helper.py");
  CHECK(plan_of({{"a.py", ""}}, {.provided = {{"", {{"unused.py", ""}}}}}).main_file == "a.py");
  CHECK(plan_of({{"a.py", ""}}, {.provided = {{"", {{"grader.py", "import a"}}}}}).main_file == "grader.py");
  CHECK(plan_of({{"a.py", ""}, {"b.py", ""}}).refusal.text.starts_with("cannot tell which file"));
}

TEST_CASE("a source that another includes is not compiled alone, and no name becomes an option") {
  CHECK(plan_of({{"a.cpp", "#include \"b.cpp\""}, {"b.cpp", ""}}).sources ==
        std::vector<std::string>{"a.cpp"});
  CHECK(plan_of({{"-o.cpp", ""}}).original_names.at("source_1.cpp") == "-o.cpp");
}

TEST_CASE("an include or an import in a comment counts for nothing") {
  CHECK(plan_of({{"a.cpp", "/*\n#include \"b.cpp\"\n*/"}, {"b.cpp", ""}}).sources.size() == 2);
  CHECK(plan_of({{"a.py", "import b"}, {"b.py", "# import a"}}).main_file == "a.py");
}
