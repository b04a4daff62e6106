#include <doctest/doctest.h>

#include <array>

#include "base/error.hpp"
#include "base/once_map.hpp"
#include "base/text.hpp"
#include "diagnosis/support.hpp"
#include "languages/native/declarations.hpp"
#include "languages/native/probe_edits.hpp"

namespace judge {
namespace {

using native::noting_values;
using native::trapping_end;

StudentCode one_file(std::string_view family, const std::string& name, const std::string& text) {
  return {Problem{}, Program{.files = {{name, text}}}, "", support_named(family)};
}

std::string python_kind(const std::string& source, int line, const std::string& exception) {
  const std::string trace = "  File \"a.py\", line " + std::to_string(line) + ", in f\n" + exception + '\n';
  const StudentCode code = one_file("python", "a.py", source);
  return code.support().crash_hint(trace, Cause::None, code).findings.at(0).message.kind;
}

bool hides_global(std::string_view text, const LanguageSupport& family = support_named("c")) {
  return native::hidden_global(read_code(text, family)).has_value();
}

TEST_CASE("advice for Python is given only where it fits the code") {
  const std::string unbound =
      "UnboundLocalError: cannot access local variable 'x' where it is not associated";
  CHECK(python_kind("x = 0\ndef f():\n  x += 1\n", 3, unbound) == "global-not-declared");
  CHECK(python_kind("def f(a):\n  for x in a: pass\n  return x\nf(x=1)\n", 3, unbound) == "unset-variable");
  const std::string number = "TypeError: 'int' object is not iterable";
  CHECK(python_kind("for i in len(a):\n", 1, number) == "loop-over-number");
  CHECK(python_kind("xs += 3\n", 1, number) == "item-joined-to-sequence");
  for (const char* source : {"t += sum(n)\n", "for x in sorted(n):\n"}) {
    CHECK(python_kind(source, 1, number) == "number-as-sequence");
  }
}

TEST_CASE("a global is called hidden only if nothing can set it") {
  const std::string start = "int n; int get() { return n; } ";
  CHECK(hides_global(start + "int main() { int n; scanf(\"%d\", &n); }"));
  CHECK(hides_global(start + "int main() { int k, n = 3; }"));
  CHECK_FALSE(hides_global(start + "int main() { n = 1; int n = 3; }"));
  CHECK_FALSE(hides_global(start + "int main() { { int n = 3; } n = 2; }"));
  CHECK_FALSE(hides_global(start + "void set() { n++; } int main() { int n = 3; }"));
  CHECK_FALSE(
      hides_global(start + "void set() { read(n); } int main() { int n = 3; }", support_named("cpp")));
  CHECK_FALSE(hides_global(start + "int main() { int n = 3; ::n = n; }", support_named("cpp")));
  CHECK_FALSE(hides_global(start + "int twice(int n) { n *= 2; return n; }"));
  CHECK_FALSE(hides_global("int n = 5; int get() { return n; } int main() { int n = 3; }"));
  CHECK_FALSE(hides_global("int n; int main() { int n = 3; }"));
}

TEST_CASE("a missing return matters only if a call uses the value") {
  CHECK(trapping_end("int f() { }\nint main() { return f(); }", support_named("c"), {"", 1, 11}));
  CHECK_FALSE(trapping_end("int f() { }\nint main() { if (1) f(); }", support_named("c"), {"", 1, 11}));
}

TEST_CASE("only plain numbers that a line reads are noted") {
  const std::string text = "int a[3], i, x, *p;\nint j = a[i] + s.x + *p; x = j; scanf(\"%d\", &i);";
  CHECK(noting_values(text, support_named("c"), {"", 2})
            .value_or("")
            .ends_with("int j = a[JUDGE_NOTE(i)] + s.x + *p; x = JUDGE_NOTE(j); scanf(\"%d\", &i);"));
  CHECK_FALSE(noting_values(text, support_named("c"), {"", 1}));
}

TEST_CASE("the commonest errors of the compiler get plain words") {
  const std::array<std::string, 3> errors[] = {
      {"'sum' undeclared (first use in this function)", "undeclared-name", "Nothing called sum"},
      {"expected ';' before '}' token", "missing-semicolon", "is missing at the mark"},
      {"expected ')' before ';' token", "unclosed-bracket", "still open"},
      {"expected expression before ')' token", "missing-value", "before ')'"},
      {"expected identifier or '(' before '}' token", "extra-brace", "closes nothing"},
      {"'else' without a previous 'if'", "else-without-if", "follows no if"},
      {"invalid operands to binary & (have 'char *' and 'int')", "missing-comma", "comma is missing"},
      {"redeclaration of 'i' with no linkage", "declared-twice", "i is declared a second time"},
      {"called object is not a function or function pointer", "not-a-function", "needs a *"},
      {"missing terminating \" character", "unclosed-quote", "not closed"},
  };
  for (const auto& [error, kind, words] : errors) {
    const Hint hint = first_error_hint("a.c:1:3: error: " + error, one_file("c", "a.c", "x = y\n"));
    CHECK(hint.findings.at(0).message.kind == kind);
    CHECK(hint.findings.at(0).message.value("error") == error);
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
