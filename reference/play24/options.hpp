#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "solver.hpp"

namespace play24 {

struct Options {
  enum class Command { play, solve, help };

  Command command = Command::play;
  std::optional<twenty_four::Hand> hand;  // the hand given to `solve`
  int lives = 3;
  int seconds = 60;
  std::uint64_t seed = 0;
  std::string file = "TopList.txt";
  std::string name;
};

extern const std::string_view usage;

// Throws judge::InputError.
Options parse_options(const std::vector<std::string_view>& arguments);

}  // namespace play24
