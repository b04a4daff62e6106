#include <iostream>

#include "solver.hpp"

int main() {
  cryptarithm::Puzzle puzzle;
  std::cin >> puzzle.base >> puzzle.first >> puzzle.second >> puzzle.sum;
  if (!cryptarithm::is_well_formed(puzzle)) {
    std::cerr << "expected N from 1 to 26, then three words of N letters among the first N capitals\n";
    return 1;
  }
  const auto solutions = cryptarithm::solve(puzzle, 1);
  if (solutions.empty()) {
    std::cerr << "the puzzle has no solution\n";
    return 1;
  }
  for (int letter = 0; letter < puzzle.base; ++letter) {
    std::cout << solutions[0][letter] << (letter + 1 < puzzle.base ? ' ' : '\n');
  }
}
