#include "program.hpp"
#include "solver.hpp"

namespace {

std::string read_number(StrictInput& input, int base) {
  std::string word = input.read_word();
  if (!cryptarithm::is_number_in_base(word, base)) {
    throw std::runtime_error("expected " + std::to_string(base) + " letters from A to " +
                             static_cast<char>('A' + base - 1));
  }
  return word;
}

void validate(StrictInput& input) {
  cryptarithm::Puzzle puzzle;
  puzzle.base = parse_int(input.read_word(), "N", 1, cryptarithm::max_base);
  puzzle.first = read_number(input, puzzle.base);
  puzzle.second = read_number(input, puzzle.base);
  puzzle.sum = read_number(input, puzzle.base);
  if (!cryptarithm::uses_every_letter(puzzle)) throw std::runtime_error("not every letter occurs");
  const std::size_t solutions = cryptarithm::solve(puzzle, 2).size();
  if (solutions == 0) throw std::runtime_error("the puzzle has no solution");
  if (solutions > 1) throw std::runtime_error("the puzzle has more than one solution");
}

}  // namespace

int main() { return run_validator(validate); }
