#include "base/text.hpp"
#include "languages/pascal/parts.hpp"
#include "toolchain/build_support.hpp"

namespace judge::pascal {
namespace {

/// Delphi needs no directive for its dialect, and `Result` is the usual sign of it.
void try_delphi(BuildPlan& plan, const RetryClues& clues) {
  if (!clues.has_default_flags || !has_text(to_lower(clues.errors), "identifier not found \"result\""))
    return;
  plan.flags.emplace_back("-Mdelphi");
}

}  // namespace

const BuildSupport* builds() {
  static const BuildSupport support{.retry = try_delphi};
  return &support;
}

}  // namespace judge::pascal
