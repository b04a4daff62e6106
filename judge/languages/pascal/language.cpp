#include "base/text.hpp"
#include "grading/failure_signs.hpp"
#include "languages/pascal/assets.hpp"
#include "languages/pascal/parts.hpp"
#include "toolchain/build_support.hpp"

namespace judge::pascal {
namespace {

/// Delphi needs no directive for its dialect, and `Result` is the usual sign of it.
void try_delphi(BuildPlan& plan, const RetryClues& clues) {
  if (!clues.has_default_flags || !has_text(to_lower(clues.errors), "identifier not found \"result\"")) {
    return;
  }
  plan.flags.emplace_back("-Mdelphi");
}

bool is_uncaught(std::string_view errors, int) { return has_text(errors, " at $"); }

}  // namespace

const BuildSupport build_support{.retry = try_delphi};

const FailureSigns failure_signs{.syntax_error = {"Syntax error", " expected\n"},
                                 .missing_library = {"Can't find unit"},
                                 .is_uncaught = is_uncaught};

const RegisteredLanguage pascal_language({
    .family = "pascal",
    .name = "Pascal",
    .rank = 50,
    .rows = pascal_asset("pascal.yaml"),
    .syntax = &source_syntax,
    .message_at = message_at,
    .builds = &build_support,
    .failures = &failure_signs,
    .diagnosis = &diagnosis_support,
});

}  // namespace judge::pascal
