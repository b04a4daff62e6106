#include "source/compiler_messages.hpp"

#include <doctest/doctest.h>

namespace judge {
namespace {

std::vector<int> lines_of(const CompilerMessage& message) {
  std::vector<int> lines;
  for (const auto& place : message.places()) lines.push_back(place.line);
  return lines;
}

TEST_CASE("each compiler's first error has its place and its text") {
  for (const auto& [family, output] : std::initializer_list<std::pair<const char*, const char*>>{
           {"c", "a.c:1:1: warning: w: error: x\n    1 | x: error: y\na.c:2:1: error: bad\n"},
           {"cpp", "a.c:1:1: warning: w\nx: error: y\n^\na.c:2:1: fatal error: bad\n"},
           {"none", "a.d:2: error: bad"},
           {"java", "a.java:2: error: bad\ntwo\n^\n1 error"},
           {"python", "  File \"<string>\", line 1, in f\n  File \"a.py\", line 2\n    two\n    ^\nbad\n"},
           {"rust", "warning: w\n --> a.rs:1:1\nerror[E0425]: bad\n --> a.rs:2:1\n"},
           {"go", "# command-line-arguments\n./a.go:2:1: bad\n"},
           {"pascal", "a.pas(1,1) Warning: w\na.pas(2,1) Error: bad\n"},
           {"javascript", "/box/work/a.js:2\ntwo\n^\n\nSyntaxError: bad\n"}}) {
    const auto errors = compiler_errors(output, support_named(family));
    REQUIRE(errors.size() == 1);
    CHECK(errors[0].place.line == 2);
    CHECK(errors[0].text.ends_with("bad"));
  }
}

TEST_CASE("a message has its context, its option and its notes") {
  const auto messages = compiler_messages(
      "In file included from b.h:1,\n                 from a.cpp:2:\n"
      "c.h: In instantiation of ‘void f(T)’:\na.cpp:3:4:   required from here\n"
      "c.h:4:1: warning: unused ‘x’ [-Wunused]\n    4 | int x;\n      | ^\n"
      "c.h:5:1: error: bad\nc.h:6:1: note: in expansion of macro ‘M’\n"
      "a.cpp: In function ‘int main()’:\na.cpp:7:1: error: worse\n",
      support_named("cpp"));
  REQUIRE(messages.size() == 3);
  CHECK(messages[0].text == "unused 'x'");
  CHECK(messages[0].option == "-Wunused");
  CHECK(messages[0].printed_text == "unused ‘x’ [-Wunused]");
  CHECK(messages[0].mentions("int x;"));
  CHECK(lines_of(messages[1]) == std::vector{5, 1, 2, 3, 6});
  CHECK(messages[1].mentions("void f(T)"));
  CHECK_FALSE(messages[2].mentions("void f(T)"));
}

TEST_CASE("linkers word a missing symbol alike") {
  for (const char* output :
       {"/usr/bin/ld: a.o: in function `caller':\na.c:(.text+0x5): undefined reference to `f(int)'\n",
        "ld.lld: error: undefined symbol: f(int)\n>>> referenced by a.o:(caller)\n"}) {
    const auto errors = compiler_errors(output, support_named("cpp"));
    REQUIRE(errors.size() == 1);
    CHECK(errors[0].text == "undefined reference to 'f(int)'");
    CHECK(errors[0].mentions("caller"));
  }
}

TEST_CASE("javac's further lines join its message") {
  const auto errors = compiler_errors(
      "A.java:1: error: cannot find symbol\n  x();\n  ^\n  symbol:   method x()\n  location: class A\n"
      "A.java:2: error: does not apply\nf();\n^\n  required: int\n  found:    no arguments\n",
      support_named("java"));
  REQUIRE(errors.size() == 2);
  CHECK(errors[0].text == "cannot find symbol: method x()");
  CHECK(errors[0].place.column == 3);
  CHECK(errors[1].explanation == "required: int found: no arguments");
}

}  // namespace
}  // namespace judge
