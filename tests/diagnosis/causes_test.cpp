#include <doctest/doctest.h>

#include "base/error.hpp"
#include "base/once_map.hpp"
#include "base/text.hpp"
#include "diagnosis/declarations.hpp"
#include "diagnosis/hint.hpp"
#include "diagnosis/instrument.hpp"

namespace judge {
namespace {

StudentCode one_file(Family family, const std::string& name, const std::string& text) {
  return {Problem{}, Program{.files = {{name, text}}}, "", family};
}

std::string python_advice(const std::string& source, int line, const std::string& exception) {
  const std::string trace = "  File \"a.py\", line " + std::to_string(line) + ", in f\n" + exception + '\n';
  return exception_hint(trace, Cause::None, one_file(Family::Python, "a.py", source))
      .findings.at(0)
      .message.text;
}

bool hides_global(std::string_view text, Family family = Family::C) {
  return hidden_global(read_code(text, family)).has_value();
}

TEST_CASE("advice for Python is given only where it fits the code") {
  const std::string unbound =
      "UnboundLocalError: cannot access local variable 'x' where it is not associated";
  CHECK(has_text(python_advice("x = 0\ndef f():\n  x += 1\n", 3, unbound), "global"));
  CHECK_FALSE(
      has_text(python_advice("def f(a):\n  for x in a: pass\n  return x\nf(x=1)\n", 3, unbound), "global"));
  const std::string number = "TypeError: 'int' object is not iterable";
  CHECK(has_text(python_advice("for i in len(a):\n", 1, number), "range"));
  CHECK(has_text(python_advice("xs += 3\n", 1, number), "append"));
  for (const char* source : {"xs += 3\n", "t += sum(n)\n", "for x in sorted(n):\n"}) {
    CHECK_FALSE(has_text(python_advice(source, 1, number), "range"));
  }
  CHECK_FALSE(has_text(python_advice("t += sum(n)\n", 1, number), "append"));
}

TEST_CASE("a global is called hidden only if nothing can set it") {
  const std::string start = "int n; int get() { return n; } ";
  CHECK(hides_global(start + "int main() { int n; scanf(\"%d\", &n); }"));
  CHECK(hides_global(start + "int main() { int k, n = 3; }"));
  CHECK_FALSE(hides_global(start + "int main() { n = 1; int n = 3; }"));
  CHECK_FALSE(hides_global(start + "int main() { { int n = 3; } n = 2; }"));
  CHECK_FALSE(hides_global(start + "void set() { n++; } int main() { int n = 3; }"));
  CHECK_FALSE(hides_global(start + "void set() { read(n); } int main() { int n = 3; }", Family::Cpp));
  CHECK_FALSE(hides_global(start + "int main() { int n = 3; ::n = n; }", Family::Cpp));
  CHECK_FALSE(hides_global(start + "int twice(int n) { n *= 2; return n; }"));
  CHECK_FALSE(hides_global("int n = 5; int get() { return n; } int main() { int n = 3; }"));
  CHECK_FALSE(hides_global("int n; int main() { int n = 3; }"));
}

TEST_CASE("a missing return matters only if a call uses the value") {
  CHECK(trapping_end("int f() { }\nint main() { return f(); }", Family::C, {"", 1, 11}));
  CHECK_FALSE(trapping_end("int f() { }\nint main() { if (1) f(); }", Family::C, {"", 1, 11}));
}

TEST_CASE("only plain numbers that a line reads are noted") {
  const std::string text = "int a[3], i, x, *p;\nint j = a[i] + s.x + *p; x = j; scanf(\"%d\", &i);";
  CHECK(noting_values(text, Family::C, {"", 2})
            .value_or("")
            .ends_with("int j = a[JUDGE_NOTE(i)] + s.x + *p; x = JUDGE_NOTE(j); scanf(\"%d\", &i);"));
  CHECK_FALSE(noting_values(text, Family::C, {"", 1}));
}

TEST_CASE("the commonest errors of the compiler get plain words") {
  const std::pair<std::string, std::string> errors[] = {
      {"'sum' undeclared (first use in this function)", "Nothing called sum"},
      {"expected ';' before '}' token", "is missing at the mark"},
      {"expected ')' before ';' token", "still open"},
      {"expected expression before ')' token", "before ')'"},
      {"expected identifier or '(' before '}' token", "closes nothing"},
      {"'else' without a previous 'if'", "follows no if"},
      {"invalid operands to binary & (have 'char *' and 'int')", "comma is missing"},
      {"redeclaration of 'i' with no linkage", "i is declared a second time"},
      {"called object is not a function or function pointer", "needs a *"},
      {"missing terminating \" character", "not closed"},
  };
  for (const auto& [error, words] : errors) {
    const Hint hint = first_error_hint("a.c:1:3: error: " + error, one_file(Family::C, "a.c", "x = y\n"));
    CHECK(has_text(hint.one_line, words));
  }
}

TEST_CASE("work that ran out of time is tried again") {
  OnceMap<int> values;
  CHECK_THROWS_AS(values.get("a", []() -> int { throw OutOfTime(); }), OutOfTime);
  CHECK(values.get("a", [] { return 1; }) == 1);
}

}  // namespace
}  // namespace judge
