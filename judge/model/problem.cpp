#include "model/problem.hpp"

#include "base/hash.hpp"
#include "base/text.hpp"

namespace judge {

std::string checking_digest(const OutputRules& checking,
                            const std::function<std::string(const Program&)>& identify) {
  // Bound by position, so that a new field cannot be forgotten here.
  const auto& [comparison, checker, interactor, most_passes] = checking;
  const auto& [mode, absolute, relative, ignore_case, exact_spacing] = comparison;
  Hasher hasher;
  hasher.add(static_cast<int>(mode)).add(absolute.value_or(-1)).add(relative.value_or(-1));
  hasher.add(ignore_case).add(exact_spacing).add(most_passes);
  for (const auto& tool : {checker, interactor}) {
    hasher.add(tool ? static_cast<int>(tool->protocol) : -1);
    if (tool) hasher.add(identify(*tool->command.program)).add(tool->command.arguments);
  }
  return hasher.digest();
}

Command Stress::command(std::int64_t size, std::uint64_t seed) const {
  Command filled = generator;
  for (auto& argument : filled.arguments) {
    argument = replace_all(argument, "{size}", std::to_string(size));
    argument = replace_all(argument, "{seed}", std::to_string(seed));
  }
  return filled;
}

}  // namespace judge
