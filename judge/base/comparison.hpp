#pragma once

#include <optional>

namespace judge {

/// What counts as the same output.
struct Comparison {
  enum class Mode { Exact, Lines, Tokens, Contains, EndsWith, Regex, UnorderedLines, Numbers };

  Mode mode = Mode::Lines;

  // These apply to Tokens, and the tolerances to Numbers too. A number passes if it is within either.
  std::optional<double> absolute_tolerance;
  std::optional<double> relative_tolerance;
  bool ignore_case = false;
  bool exact_spacing = false;
};

}  // namespace judge
