#pragma once

#include <optional>

namespace judge {

/// What counts as the same output.
struct Comparison {
  enum class Mode { Exact, Lines, Tokens };

  Mode mode = Mode::Lines;

  // These refine Tokens. Either tolerance suffices.
  std::optional<double> absolute_tolerance;
  std::optional<double> relative_tolerance;
  bool ignore_case = false;
  bool exact_spacing = false;
};

}  // namespace judge
