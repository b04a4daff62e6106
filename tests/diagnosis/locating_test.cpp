#include <doctest/doctest.h>

#include "base/text.hpp"
#include "diagnosis/first_fault.hpp"
#include "diagnosis/growth.hpp"
#include "diagnosis/profile.hpp"

namespace judge {
namespace {

FirstFault fault_in(std::string_view expected, std::string_view output, const Comparison& comparison = {}) {
  return first_fault({"", expected, output}, comparison).value_or(FirstFault{.at_line = Wording{"none", ""}});
}

TEST_CASE("a fault of spacing is named exactly") {
  CHECK(fault_in("3.00\n4.00\n", "3.004.00").spacing.text == "Print a newline after \"3.00\".");
  CHECK(fault_in("3.00\n4.00\n", "3.004.00").spacing.kind == "wrong-spacing");
  CHECK(fault_in("3.00\n4.00\n", "3.004.00").byte == 3);
  CHECK(fault_in("1\n2\n", "1 2\n").spacing.text == "Print a newline after \"1\", not a space.");
  CHECK(fault_in("1 2\n", "1 \n2\n").spacing.text == "Print a space after \"1\", not a newline.");
  CHECK(fault_in("a: 2\n", "a:  2\n").spacing.text == "Print a space after \"a:\", not 2 spaces.");
  CHECK(fault_in("a:2\n", "a: 2\n").spacing.text == "Do not print a space after \"a:\".");
  CHECK(fault_in("*\n  *\n", "*\n *\n").spacing.text ==
        "Print a newline and 2 spaces after \"*\", not a newline and a space.");
  CHECK(fault_in("1\n", "\n1\n").spacing.text == "Do not print a newline before \"1\".");
  CHECK(fault_in("1\n", "1", {.mode = Comparison::Mode::Exact}).spacing.text ==
        "Print a newline after \"1\".");
  CHECK(fault_in("1 2\n", "12\n", {.mode = Comparison::Mode::Tokens}).spacing.text ==
        "Print a space after \"1\".");
  CHECK(fault_in("1 sum 2\n", "1sum 3\n").spacing.text == "Print a space after \"1\".");
}

TEST_CASE("other faults are not taken for spacing") {
  CHECK(fault_in("1 2 3\n", "12 4\n").spacing.kind.empty());
  CHECK(fault_in("1 2\n3\n", "1\n3\n").spacing.kind.empty());
  CHECK(fault_in("1 a\n", "1\nab\n", {.mode = Comparison::Mode::Tokens}).spacing.kind.empty());
  CHECK(fault_in("1\n", "1  \n\n").at_line.kind == "none");
  CHECK(fault_in("1\n", " \n").at_line.kind == "none");
}

TEST_CASE("the first wrong character is quoted with its word") {
  CHECK(has_text(fault_in("135\n", "125\n").at_line.text, R"(the "2" in "125")"));
  CHECK(fault_in("1 135\n", "1\n125\n", {.mode = Comparison::Mode::Tokens}).byte == 3);
  CHECK(has_text(fault_in("é\n", "è\n").at_line.text, "\"è\""));
  CHECK(has_text(fault_in("1 2\n3\n", "1\n3\n").at_line.text, "a newline after \"1\""));
  CHECK(has_text(fault_in("0.05\n", "0.00\n").at_line.text, R"(the "0" after "0.0")"));
  CHECK(has_text(fault_in("Yes.\n", "Yes\n").at_line.text, R"(expected after it: ".")"));
  CHECK(fault_in("1\n", "1\n\n2\n").byte == 3);
  CHECK(fault_in("4\n5\n6\n", "4\n5\n").byte == 2);
  CHECK(has_text(fault_in("1.0\n", "1.5\n", {Comparison::Mode::Tokens, 0.1}).at_line.text, "value, \"1.5\""));
}

/// The variables that the first loop never changes, or "may end".
std::string unchanged_in(std::string_view text, const LanguageSupport& family = support_named("cpp")) {
  for (const Region& region : find_regions(text, family)) {
    if (region.is_loop()) return region.unchanged ? join(*region.unchanged, " ") : "may end";
  }
  return "no loop";
}

TEST_CASE("a loop that cannot change its condition is known") {
  CHECK(unchanged_in("while (i < n) sum += a[i]; i++;") == "i n");
  CHECK(unchanged_in("for (i = 0; i <= n && n != 2; j++) { printf(\"%d\", i); }") == "i n");
  CHECK(unchanged_in("do { k++; } while (s[i] != 0);") == "s i");
  CHECK(unchanged_in("while (n > 0); { n--; }") == "n");
  CHECK(unchanged_in("for (;;) k++;").empty());
  CHECK(unchanged_in("while i < len(a):\n    b.append(a[i])\ni += 1\n", support_named("python")) == "i a");
  CHECK(unchanged_in("while (i < a.length) System.out.println(i);", support_named("java")) == "i a");
}

TEST_CASE("in doubt a loop may end") {
  for (const char* text : {"while (i < n) i++;",
                           "while (i < n) --n;",
                           "while (i < n) n >>= 1;",
                           "while (n--) k++;",
                           "while (i < n) if (a) k++; else i = 2;",
                           "while (i < n) step();",
                           "while (i) scanf(\"%d\", &i);",
                           "while (s[0]) scanf(\"%s\", s);",
                           "while (i) cin >> i;",
                           "while (cin >> x) k++;",
                           "while (a[0]) a[k]--;",
                           "while (p->n) p->n /= 2;",
                           "while (*p) (*p)--;",
                           "while (1) if (k++ > 9) break;",
                           "while (rand()) k++;",
                           "while (v.size() < 9) v.push_back(1);",
                           "int* p = &i; while (i) --*p;",
                           "int& r = i; while (i) r--;",
                           "#define NEXT i++\nwhile (i) NEXT;",
                           "void add() { i++; } int main() { while (i) add(); }",
                           "while (v[0]) for (int& x : v) x--;",
                           "try { while (1) k++; }",
                           "do k++; while (0);"}) {
    CAPTURE(text);
    CHECK(unchanged_in(text) == "may end");
  }
  for (const char* text :
       {"while a:\n  a, b = b, 0\n", "while a:\n  b, a = 1, 0\n", "while a:\n  a.pop()\n",
        "while i:\n  for i in b: pass\n", "while n:\n  n //= 2\n", "while a:\n  del a[0]\n",
        "while i:\n  k = (1,\n0)\n  i = 0\n", "for i in a:\n  pass\n"}) {
    CAPTURE(text);
    CHECK(unchanged_in(text, support_named("python")) == "may end");
  }
}

TEST_CASE("any bytes can be searched for regions") {
  for (const char* family : {"cpp", "python"}) {
    for (const char* text :
         {"while", "while (", "do", "do while", "for (;", "def", "def :", "int f() {", "while:"}) {
      for (const Region& region : find_regions(text, support_named(family))) CHECK(region.last_line == 1);
    }
  }
}

TEST_CASE("the time is put on the innermost loop that took most of it") {
  const RegionsByFile regions{{"a.c", find_regions("int f(int n) {\n"
                                                   "  return f(n - 1); }\n"
                                                   "int main() {\n"
                                                   "  for (;; i++) {\n"
                                                   "    while (j)\n"
                                                   "      j--;\n"
                                                   "    f(3);\n"
                                                   "  } }\n",
                                                   support_named("c"))}};
  const auto line_for = [&](int in_while, int in_recursion) {
    std::vector<Sighting> samples(in_while, {{{"a.c", 6}}});
    samples.insert(samples.end(), in_recursion, {{{"a.c", 2}, {"a.c", 2}, {"a.c", 7}}});
    return hot_spot(samples, regions).value_or(HotSpot{}).place.line;
  };
  CHECK(line_for(9, 1) == 5);
  CHECK(line_for(5, 5) == 4);
  CHECK(line_for(1, 9) == 1);
  CHECK(line_for(2, 0) == 0);
}

TEST_CASE("growth is mentioned only if it is clearly worse than the reference's") {
  const GrowthTimes linear{1ms, 3ms, 9ms};
  const GrowthTimes quadratic{1ms, 21ms, 321ms};
  CHECK(growth_message({1000, 4000, quadratic, linear}).kind == "steep-growth");
  CHECK(has_text(growth_message({1000, 4000, quadratic, linear}).text, "from 21 ms to 321 ms"));
  CHECK(growth_message({1000, 4000, {1ms, 101ms, 451ms}, {1ms, 1ms, 1ms}}).kind.empty());
  CHECK(growth_message({1000, 4000, quadratic, {1ms, 3ms, 33ms}}).kind.empty());
}

}  // namespace
}  // namespace judge
