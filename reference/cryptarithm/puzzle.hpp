#pragma once

#include <string>
#include <vector>

namespace cryptarithm {

constexpr int max_base = 26;

// The digit of each letter, A first.
using Digits = std::vector<int>;

// first + second = sum. Each has `base` letters, all among the first `base` capitals.
struct Puzzle {
  int base = 0;
  std::string first;
  std::string second;
  std::string sum;
};

inline bool is_number_in_base(const std::string& word, int base) {
  for (const char letter : word) {
    if (letter < 'A' || letter >= 'A' + base) return false;
  }
  return static_cast<int>(word.size()) == base;
}

inline bool is_well_formed(const Puzzle& puzzle) {
  return puzzle.base >= 1 && puzzle.base <= max_base && is_number_in_base(puzzle.first, puzzle.base) &&
         is_number_in_base(puzzle.second, puzzle.base) && is_number_in_base(puzzle.sum, puzzle.base);
}

inline bool uses_every_letter(const Puzzle& puzzle) {
  const std::string letters = puzzle.first + puzzle.second + puzzle.sum;
  for (char letter = 'A'; letter < 'A' + puzzle.base; ++letter) {
    if (letters.find(letter) == std::string::npos) return false;
  }
  return true;
}

// The letters of one column, as numbers from 0.
struct Column {
  int first;
  int second;
  int sum;
};

// Column 0 is the rightmost.
inline Column column_of(const Puzzle& puzzle, int column) {
  const int place = puzzle.base - 1 - column;
  return {puzzle.first[place] - 'A', puzzle.second[place] - 'A', puzzle.sum[place] - 'A'};
}

// Whether the sum is right with these digits, given the carry that leaves the leftmost column.
inline bool adds_up(const Puzzle& puzzle, const Digits& digits, int top_carry = 0) {
  int carry = 0;
  for (int column = 0; column < puzzle.base; ++column) {
    const Column letters = column_of(puzzle, column);
    const int total = digits[letters.first] + digits[letters.second] + carry;
    if (total % puzzle.base != digits[letters.sum]) return false;
    carry = total / puzzle.base;
  }
  return carry == top_carry;
}

}  // namespace cryptarithm
