#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/match.hpp"

namespace judge {

/// A tool's message, and what it means in plain words.
struct Rewording {
  std::string_view pattern;
  std::string_view words;    ///< `{0}`, `{1}`... stand for what the pattern matched.
  std::string_view in_code;  ///< A pattern that the line of code must match too, unless empty.
};

/// Explains a tool's message with the first wording that matches one of its lines.
std::optional<std::string> in_plain_words(std::span<const Rewording> wordings, std::string_view message,
                                          std::string_view code = "");

}  // namespace judge
