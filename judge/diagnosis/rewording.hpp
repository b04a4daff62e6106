#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

/// What each `{}` of the pattern stands for, if the pattern occurs in the line. A `{}` takes as little as
/// it can, but one at either end of the pattern takes all that is left of the line.
std::optional<std::vector<std::string_view>> match(std::string_view line, std::string_view pattern);

/// The same for the first line of a text that matches.
std::optional<std::vector<std::string_view>> match_line(std::string_view text, std::string_view pattern);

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
