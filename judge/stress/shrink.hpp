#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

struct ShrinkOracle {
  /// The index of the first candidate that is valid and fails in the same way, which becomes the best input.
  std::function<std::optional<std::size_t>(const std::vector<std::string>& candidates)> first_failing;
  std::function<bool()> must_stop = [] { return false; };
  std::size_t batch = 16;  ///< How many candidates `first_failing` gets at once. This affects only speed.
};

/// Whether `input` is shorter than the other, or equally long and sorts before it.
bool is_simpler(std::string_view input, std::string_view than);

/// Cuts lines, tokens and characters out of a failing input and moves its numbers toward zero, as long as the
/// oracle says that it still fails. It needs no description of the input's format.
std::string shrink_text(std::string input, const ShrinkOracle& oracle);

}  // namespace judge
