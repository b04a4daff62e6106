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
  std::size_t batch = 16;  ///< How many candidates it takes at once. This changes no result.
};

/// Shorter, or as long and earlier in the alphabet.
bool is_simpler(std::string_view input, std::string_view than);

/// Cuts lines, tokens and characters out of a failing input and moves its numbers toward zero, for as long as
/// the oracle lets it. It knows no input format.
std::string shrink_text(std::string input, const ShrinkOracle& oracle);

}  // namespace judge
