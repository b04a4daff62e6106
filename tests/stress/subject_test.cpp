#include "stress/class_stress.hpp"

#include <doctest/doctest.h>

namespace judge {
namespace {

bool is_class(const std::vector<SourceFile>& code) {
  const std::vector<Language> languages{
      {.id = "c",
       .extensions = {".c"},
       .headers = {".h"},
       .support = &support_named("c"),
       .conventions = &support_named("c").conventions},
      {.id = "python", .extensions = {".py"}, .support = &support_named("python")}};
  return looks_like_a_class(code, languages, {"sum", "sort"});
}

const Blob with_main = "int main(void) {}";

}  // namespace

TEST_CASE("one program in several files is no class") {
  CHECK_FALSE(is_class({{"solve.c", with_main}, {"add.c", "int add();"}, {"add.h", ""}}));
  CHECK_FALSE(
      is_class({{"solve.py", "from pkg.adder import add"}, {"pkg/adder.py", ""}, {"pkg/__init__.py", ""}}));
  CHECK_FALSE(is_class({{"src/sum.c", with_main}, {"tests/check.c", with_main}}));
  CHECK_FALSE(is_class({{"main.py", ""}, {"scratch.py", ""}}));
}

TEST_CASE("one student's answers to several problems are no class") {
  CHECK_FALSE(is_class({{"sum.c", with_main}, {"sort/sort.c", with_main}}));
}

TEST_CASE("a program for each entry is a class") {
  CHECK(is_class({{"student-01.c", with_main}, {"student-02.c", with_main}}));
  CHECK(is_class({{"student-01.py", "import sys"}, {"student-02.py", "print(1)"}}));
  CHECK(is_class({{"student-01/main.c", with_main}, {"student-02/src/a.py", ""}}));
  CHECK(is_class({{"student-01/sum.c", with_main}}));
}

}  // namespace judge
