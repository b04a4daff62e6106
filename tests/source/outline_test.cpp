#include "source/outline.hpp"

#include <doctest/doctest.h>

#include "base/text.hpp"

namespace judge {
namespace {

/// The text of each function's name and body, with a bar between each two functions.
std::string functions_in(std::string_view text, std::string_view family = "cpp") {
  const Outline code(text, support_named(family));
  return join(list_of(code.functions(),
                      [&](const Function& function) {
                        return std::string(function.is_named ? code[function.name].text : "?")
                            .append(code.text_of(function.body));
                      }),
              "|");
}

/// The text of each loop, and its condition in angle brackets.
std::string loops_in(std::string_view text, std::string_view family = "c") {
  const Outline code(text, support_named(family));
  return join(list_of(code.loops(),
                      [&](const Loop& loop) {
                        const std::string whole(code.text_of(loop.whole));
                        return loop.condition
                                   ? whole + " <" + std::string(code.text_of(*loop.condition)) + ">"
                                   : whole;
                      }),
              "|");
}

TEST_CASE("an outline has the functions, and no other blocks within them") {
  CHECK(functions_in("int f(); int A::g(int a) const { if (a) { } } TEST(a, b) { x; }") ==
        "g{ if (a) { } }|?{ x; }");
  CHECK(functions_in("class A { void f() throws E { new B() { int g() {} }; } }", "java") ==
        "f{ new B() { int g() {} }; }|g{}");
  CHECK(functions_in("def f(a: int):\n  def g(): pass\nx = 1", "python") == "f:\n  def g(): pass|g: pass");
}

TEST_CASE("brackets pair across the branches of an #if, and past a missing parenthesis") {
  CHECK(functions_in("#if A\nint f(int a) {\n#else\nint f() {\n#endif\n}\n#define B {\nint g() {}") ==
        "f{\n#endif\n}|g{}");
  CHECK(functions_in("int f() { g(1; } int h() { ) }") == "f{ g(1; }|h{ ) }");
}

TEST_CASE("an outline has the loops and their conditions") {
  CHECK(loops_in("do a++; while (a); for (i = 0; i < n; i++) if (b) c; else d; e;") ==
        "do a++; while (a) <a>|for (i = 0; i < n; i++) if (b) c; else d; <i < n>");
  CHECK(loops_in("#define R for (;;)\nfor (int x : v) {}", "cpp") == "for (int x : v) {}");
  CHECK(loops_in("while a[1:]:\n  b = [x for x in a]\nc", "python") ==
        "while a[1:]:\n  b = [x for x in a] <a[1:]>");
}

TEST_CASE("a name means the innermost variable whose scope holds it") {
  const Outline code("long n; void f(char *n) { n; } int m = n;", support_named("c"));
  REQUIRE(code.variables().all.size() == 3);
  CHECK(code.variable_at(11)->type == "char");
  CHECK(code.variable_at(11)->shape == "number[]");
  CHECK(code.variable_at(17)->type == "long");
}

}  // namespace
}  // namespace judge
