#include "toolchain/lenient_c.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace judge {
namespace {

std::vector<std::string> as_warnings(std::string_view own_names) {
  const std::string names = fmt::format(
      "implicit-int implicit-function-declaration int-conversion incompatible-pointer-types return-mismatch "
      "{}",
      own_names);
  return list_of(split_words(names),
                 [](std::string_view name) { return fmt::format("-Wno-error={}", name); });
}

}  // namespace

std::vector<ConditionalArguments> lenient_c_arguments(const BuildPlan& plan) {
  const Language& language = *plan.language;
  const auto& defaults = language.default_flags;
  const auto asks_for_errors = [](const std::string& flag) {
    return flag.starts_with("-Werror") || flag == "-pedantic-errors";
  };
  if (language.family != Family::C || language.conventions != Conventions::Gcc || defaults.empty() ||
      std::ranges::mismatch(defaults, plan.flags).in1 != defaults.end() ||
      std::ranges::any_of(plan.flags, asks_for_errors)) {
    return {};
  }
  std::vector<std::string> for_clang = as_warnings("incompatible-function-pointer-types return-type");
  for_clang.emplace_back("-Wno-unknown-warning-option");
  return {{"__GNUC__ >= 14", as_warnings("declaration-missing-parameter-type")},
          {"defined(__clang__)", std::move(for_clang)}};
}

}  // namespace judge
