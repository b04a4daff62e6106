#pragma once

#include <array>
#include <string>
#include <vector>

namespace twenty_four {

// Four ranks from 1 to 13.
using Hand = std::array<int, 4>;

struct Solution {
  std::string text;        // with ranks as numbers, and only the brackets that are needed
  bool needs_fractions{};  // however the formula is written, some step is not a whole number
};

// One expression for each different formula that makes 24.
std::vector<Solution> solve(const Hand& hand);

}  // namespace twenty_four
