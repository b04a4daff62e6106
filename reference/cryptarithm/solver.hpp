#pragma once

#include <cstddef>
#include <vector>

#include "puzzle.hpp"

namespace cryptarithm {

// The solutions of a puzzle, stopping at `limit` of them: a limit of 2 tells whether one is unique.
// A `top_carry` of 1 finds instead the assignments with which the sum overflows.
std::vector<Digits> solve(const Puzzle& puzzle, std::size_t limit, int top_carry = 0);

}  // namespace cryptarithm
