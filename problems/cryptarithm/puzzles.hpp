#pragma once

#include "puzzle.hpp"
#include "random.hpp"

namespace cryptarithm {

enum class Mode {
  random,
  singular,   // the column equations do not determine the digits, even with every carry given
  top_carry,  // another assignment fits but for a carry out of the leftmost column
  easy,       // the plain search ends within `hard_steps`, counting digits upwards or downwards
  hard,       // the plain search needs more than `hard_steps` in both directions
};

constexpr long hard_steps = 1'000'000;

struct BaseRange {
  int lowest;
  int highest;
};

// The bases at which a mode has puzzles.
BaseRange bases_of(Mode mode);

// A puzzle of that mode with exactly one solution; both are checked, not assumed. The base is in `bases_of`.
Puzzle make_puzzle(Mode mode, int base, Random& random);

struct Planted {
  Puzzle puzzle;
  Digits digits;
};

// A random sum that uses every letter, built around a chosen ("planted") solution. It may have others too.
Planted plant(int base, Random& random);

// Whether a puzzle has the property that the mode promises.
bool fits(Mode mode, const Puzzle& puzzle);

}  // namespace cryptarithm
