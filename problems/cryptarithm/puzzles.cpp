#include "puzzles.hpp"

#include <numeric>
#include <optional>

#include "plain_search.hpp"
#include "solver.hpp"

namespace cryptarithm {
namespace {

Digits shuffled_digits(int base, Random& random) {
  Digits digits(base);
  std::iota(digits.begin(), digits.end(), 0);
  random.shuffle(digits);
  return digits;
}

// Builds a random sum, column by column from the left, that is right both with `digits` and with `decoy`.
// With `decoy`, the leftmost column carries `decoy_top_carry`. Returns nothing if no column suits both.
std::optional<Puzzle> draw_sum(const Digits& digits, const Digits& decoy, int decoy_top_carry,
                               Random& random) {
  const int base = static_cast<int>(digits.size());
  std::vector<int> letter_of(base);
  for (int letter = 0; letter < base; ++letter) letter_of[digits[letter]] = letter;

  Puzzle puzzle{base, "", "", ""};
  int carry_out = 0;
  int decoy_carry_out = decoy_top_carry;
  for (int tries = 0; static_cast<int>(puzzle.sum.size()) < base; ++tries) {
    if (tries > 4 * base * base) return std::nullopt;
    const int max_carry_in = static_cast<int>(puzzle.sum.size()) + 1 < base ? 1 : 0;
    const int first = random.below(base);
    const int second = random.below(base);
    const int carry_in = random.between(0, max_carry_in);
    const int total = digits[first] + digits[second] + carry_in;
    if (total / base != carry_out) continue;
    const int sum = letter_of[total % base];
    const int decoy_carry_in = decoy[sum] + base * decoy_carry_out - decoy[first] - decoy[second];
    if (decoy_carry_in < 0 || decoy_carry_in > max_carry_in) continue;
    puzzle.first += static_cast<char>('A' + first);
    puzzle.second += static_cast<char>('A' + second);
    puzzle.sum += static_cast<char>('A' + sum);
    carry_out = carry_in;
    decoy_carry_out = decoy_carry_in;
    tries = 0;
  }
  if (!uses_every_letter(puzzle)) return std::nullopt;
  return puzzle;
}

// A large random sum almost never has a second assignment that overflows, so this builds one in. It differs
// from the solution in only a few letters, so that enough columns suit both.
Puzzle plant_with_overflow(int base, Random& random) {
  for (;;) {
    const Digits digits = shuffled_digits(base, random);
    Digits decoy = digits;
    for (int swaps = random.between(1, 2); swaps > 0; --swaps) {
      const int letter = random.below(base);
      std::swap(decoy[letter], decoy[random.below(base)]);
    }
    if (const auto puzzle = draw_sum(digits, decoy, 1, random)) return *puzzle;
  }
}

// The plain search is slow when its first columns keep introducing new letters, and when its first letter's
// digit is far from both 0 and N-1. Testing for that rules out most easy puzzles without running the search.
bool starts_badly(const Planted& planted) {
  const int base = planted.puzzle.base;
  unsigned seen = 0;
  for (int column = 0; column < 4; ++column) {
    const Column letters = column_of(planted.puzzle, column);
    for (const int letter : {letters.first, letters.second, letters.sum}) {
      if ((seen >> letter & 1) != 0) return false;
      seen |= 1U << letter;
    }
  }
  const int first_digit = planted.digits[column_of(planted.puzzle, 0).first];
  return 3 * first_digit >= base && 3 * first_digit < 2 * base;
}

Puzzle candidate(Mode mode, int base, Random& random) {
  if (mode == Mode::top_carry) return plant_with_overflow(base, random);
  for (;;) {
    const Planted planted = plant(base, random);
    if (mode != Mode::hard || starts_badly(planted)) return planted.puzzle;
  }
}

// Bareiss elimination. Every entry is a minor, at most 5^13 by Hadamard's bound, so no product overflows.
bool is_singular(const Puzzle& puzzle) {
  const int size = puzzle.base;
  std::vector<std::vector<long long>> rows(size, std::vector<long long>(size));
  for (int column = 0; column < size; ++column) {
    const Column letters = column_of(puzzle, column);
    ++rows[column][letters.first];
    ++rows[column][letters.second];
    --rows[column][letters.sum];
  }
  long long previous_pivot = 1;
  for (int k = 0; k < size; ++k) {
    const auto pivot =
        std::find_if(rows.begin() + k, rows.end(), [k](const auto& row) { return row[k] != 0; });
    if (pivot == rows.end()) return true;
    rows[k].swap(*pivot);
    for (int i = k + 1; i < size; ++i) {
      for (int j = k + 1; j < size; ++j) {
        rows[i][j] = (rows[i][j] * rows[k][k] - rows[i][k] * rows[k][j]) / previous_pivot;
      }
    }
    previous_pivot = rows[k][k];
  }
  return false;
}

bool plain_search_ends(const Puzzle& puzzle, bool downwards) {
  return PlainSearch(puzzle, downwards).ends_within(hard_steps);
}

}  // namespace

BaseRange bases_of(Mode mode) {
  switch (mode) {
    case Mode::singular:
      return {2, max_base};
    case Mode::top_carry:
      return {3, max_base};
    case Mode::easy:
      return {1, 20};
    case Mode::hard:
      return {13, max_base};
    case Mode::random:
      break;
  }
  return {1, max_base};
}

Planted plant(int base, Random& random) {
  for (;;) {
    const Digits digits = shuffled_digits(base, random);
    if (const auto puzzle = draw_sum(digits, digits, 0, random)) return {*puzzle, digits};
  }
}

bool fits(Mode mode, const Puzzle& puzzle) {
  switch (mode) {
    case Mode::singular:
      return is_singular(puzzle);
    case Mode::top_carry:
      return !solve(puzzle, 1, 1).empty();
    case Mode::easy:
      return plain_search_ends(puzzle, false) && plain_search_ends(puzzle, true);
    case Mode::hard:
      return !plain_search_ends(puzzle, false) && !plain_search_ends(puzzle, true);
    case Mode::random:
      break;
  }
  return true;
}

Puzzle make_puzzle(Mode mode, int base, Random& random) {
  for (;;) {
    Puzzle puzzle = candidate(mode, base, random);
    if (solve(puzzle, 2).size() == 1 && fits(mode, puzzle)) return puzzle;
  }
}

}  // namespace cryptarithm
