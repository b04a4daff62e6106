#include "kinds/unit_mending.hpp"

#include <doctest/doctest.h>

#include "base/text.hpp"
#include "languages/built_in.hpp"

namespace judge {
namespace {

constexpr const char* two_cases = R"(#include "s.h"
int check(int);
TEST_CASE("a") { one(); } TEST_CASE("b") { two(); }
)";

/// The file of tests after the compiler has said this of a hand-in. Empty if it is not mended.
std::string mended_for(std::string_view messages, bool is_submission = true) {
  BuildPlan plan{.language = &built_in_language("cpp"),
                 .files = {{"t.cpp", two_cases}, {"s.h", ""}},
                 .is_submission = is_submission,
                 .provided_names = {"t.cpp"}};
  const Framework& framework = plan.language->support->units->frameworks.front();
  return mend_unit_build(plan, messages, framework, "t.cpp") ? plan.files.front().content.str() : "";
}

constexpr std::string_view lacks_two = "t.cpp:3:44: error: 'two' was not declared in this scope\n";

TEST_CASE("Only the case that the compiler blames gets a stand-in") {
  const std::string text = mended_for(lacks_two);
  CHECK(has_text(text, "{ one(); }"));
  CHECK(has_text(text, "judge-lacks: t.cpp:3: 'two' was not declared"));
  CHECK(!has_text(text, "two();"));
}

TEST_CASE("No stand-in excuses the reference, the student's own error, a clash, or the loss of every case") {
  CHECK(mended_for(lacks_two, false).empty());
  CHECK(mended_for("t.cpp:3:44:   required from here\ns.h:1:1: error: 'x' was not declared in this scope\n")
            .empty());
  CHECK(mended_for("t.cpp:2:5: error: ambiguating new declaration of 'int check(int)'\n").empty());
  CHECK(mended_for("t.cpp:3:18: error: 'one' was not declared in this scope\n" + std::string(lacks_two))
            .empty());
}

}  // namespace
}  // namespace judge
