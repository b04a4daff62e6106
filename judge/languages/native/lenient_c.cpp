#include "languages/native/lenient_c.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "languages/native/parts.hpp"

namespace judge::native {
namespace {

constexpr std::string_view of_both =
    "implicit-int implicit-function-declaration int-conversion incompatible-pointer-types return-mismatch";
constexpr std::string_view of_gcc = "declaration-missing-parameter-type";
constexpr std::string_view of_clang = "incompatible-function-pointer-types return-type";

std::vector<std::string> warning_flags(std::string_view prefix,
                                       std::initializer_list<std::string_view> lists) {
  std::vector<std::string> flags;
  for (const auto names : lists) {
    for (const auto name : split_words(names)) flags.push_back(fmt::format("{}{}", prefix, name));
  }
  return flags;
}

}  // namespace

void allow_old_c(BuildPlan& plan) {
  const Language& language = *plan.language;
  const auto& defaults = language.default_flags;
  const auto asks_for_errors = [](const std::string& flag) {
    return flag.starts_with("-Werror") || flag == "-pedantic-errors";
  };
  if (language.support != &c_language || defaults.empty() ||
      std::ranges::mismatch(defaults, plan.flags).in1 != defaults.end() ||
      std::ranges::any_of(plan.flags, asks_for_errors)) {
    return;
  }
  std::vector<std::string> for_clang = warning_flags("-Wno-error=", {of_both, of_clang});
  for_clang.emplace_back("-Wno-unknown-warning-option");
  plan.conditional_arguments.push_back({"__GNUC__ >= 14", warning_flags("-Wno-error=", {of_both, of_gcc})});
  plan.conditional_arguments.push_back({"defined(__clang__)", std::move(for_clang)});
}

std::vector<std::string> silent_c_flags() {
  std::vector<std::string> flags = warning_flags("-Wno-", {of_both, of_gcc, of_clang});
  flags.emplace_back("-w");
  return flags;
}

}  // namespace judge::native
