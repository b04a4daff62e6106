#pragma once

#include <algorithm>

#include "puzzle.hpp"

namespace cryptarithm {

// The search that is usually taught, kept here to measure how hard a puzzle is for it. Letters get digits in
// the order in which they appear from the right, and every filled column is checked at once.
class PlainSearch {
 public:
  PlainSearch(const Puzzle& puzzle, bool downwards)
      : base_(puzzle.base), downwards_(downwards), digits_(base_) {
    for (int column = 0; column < base_; ++column) {
      const Column letters = column_of(puzzle, column);
      columns_.push_back(letters);
      const int filled_at =
          std::max({depth_of(letters.first), depth_of(letters.second), depth_of(letters.sum)});
      levels_[filled_at].filled.push_back(column);
      levels_.back().known_columns = column + 1;
    }
  }

  // A step is one digit given to one letter.
  bool ends_within(long steps) {
    steps_left_ = steps;
    descend(0, 0, 0);
    return steps_left_ >= 0;
  }

 private:
  struct Level {
    int letter = 0;
    std::vector<int> filled;  // the columns whose last letter this is
    int known_columns = 0;    // how many columns from the right are complete, if this level adds to them
  };

  int depth_of(int letter) {
    int depth = 0;
    while (depth < static_cast<int>(levels_.size()) && levels_[depth].letter != letter) ++depth;
    if (depth == static_cast<int>(levels_.size())) levels_.push_back({letter, {}, 0});
    return depth;
  }

  // The carry into this column that would make it add up, if any carry can.
  int carry_needed(const Column& letters) const {
    const int lack = digits_[letters.sum] - digits_[letters.first] - digits_[letters.second];
    return lack < -base_ ? lack + 2 * base_ : lack < 0 ? lack + base_ : lack;
  }

  bool is_possible(const Level& level, int checked_columns) {
    for (const int column : level.filled) {
      if (carry_needed(columns_[column]) > 1) return false;
    }
    for (int column = checked_columns; column < level.known_columns; ++column) {
      const Column& letters = columns_[column];
      if (carry_needed(letters) != carries_[column]) return false;
      carries_[column + 1] = digits_[letters.first] + digits_[letters.second] + carries_[column] >= base_;
    }
    return true;
  }

  // True when the search is over: solved, or out of steps.
  bool descend(std::size_t depth, int checked_columns, unsigned used_digits) {
    if (depth == levels_.size()) return carries_[base_] == 0;
    const Level& level = levels_[depth];
    for (int i = 0; i < base_; ++i) {
      const int digit = downwards_ ? base_ - 1 - i : i;
      if ((used_digits >> digit & 1) != 0) continue;
      if (--steps_left_ < 0) return true;
      digits_[level.letter] = digit;
      if (is_possible(level, checked_columns) &&
          descend(depth + 1, std::max(checked_columns, level.known_columns), used_digits | 1U << digit)) {
        return true;
      }
    }
    return false;
  }

  int base_;
  bool downwards_;
  Digits digits_;
  std::vector<Column> columns_;
  std::vector<Level> levels_;
  int carries_[max_base + 1] = {};
  long steps_left_ = 0;
};

}  // namespace cryptarithm
