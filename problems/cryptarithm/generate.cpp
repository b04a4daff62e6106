// generate MODE N SEED: prints a puzzle in base N that has exactly one solution.

#include "program.hpp"
#include "puzzles.hpp"

namespace {

using cryptarithm::Mode;

bool has_base(Mode mode, int base) {
  const auto [lowest, highest] = cryptarithm::bases_of(mode);
  return lowest <= base && base <= highest;
}

Mode choose_mode(const std::string& name, int base, Random& random) {
  if (name == "random") return Mode::random;
  if (name == "singular") return Mode::singular;
  if (name == "top-carry") return Mode::top_carry;
  if (name == "easy") return Mode::easy;
  if (name == "hard") return Mode::hard;
  if (name != "mixed") throw std::runtime_error("MODE is random, singular, top-carry, easy, hard or mixed");
  const Mode choices[] = {Mode::random, Mode::singular, Mode::top_carry};
  const Mode mode = choices[random.below(3)];
  return has_base(mode, base) ? mode : Mode::random;
}

void generate(const std::vector<std::string>& arguments) {
  if (arguments.size() != 3) throw std::runtime_error("usage: generate MODE N SEED");
  const int base = parse_int(arguments[1], "N", 1, cryptarithm::max_base);
  Random random(parse_number(arguments[2], "SEED", 0, max_seed));
  const Mode mode = choose_mode(arguments[0], base, random);
  if (!has_base(mode, base)) {
    const auto [lowest, highest] = cryptarithm::bases_of(mode);
    throw std::runtime_error("mode " + arguments[0] + " has puzzles only for N from " +
                             std::to_string(lowest) + " to " + std::to_string(highest));
  }
  const cryptarithm::Puzzle puzzle = cryptarithm::make_puzzle(mode, base, random);
  std::printf("%d\n%s\n%s\n%s\n", base, puzzle.first.c_str(), puzzle.second.c_str(), puzzle.sum.c_str());
}

}  // namespace

int main(int argc, char** argv) { return run_generator(argc, argv, generate); }
