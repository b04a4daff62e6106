#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace judge {

/// What each `{}` of the pattern stands for, if the pattern occurs in the line. A `{}` takes as little as
/// it can, but one at either end of the pattern takes all that is left of the line.
std::optional<std::vector<std::string_view>> match(std::string_view line, std::string_view pattern);

/// Applies `match` to each line of a text, and returns the first match.
std::optional<std::vector<std::string_view>> match_line(std::string_view text, std::string_view pattern);

}  // namespace judge
