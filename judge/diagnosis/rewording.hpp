#pragma once

#include <span>
#include <string_view>

#include "model/message.hpp"

namespace judge {

/// A tool's message, and what it means in plain words.
struct Rewording {
  std::string_view pattern;  ///< As for `match`. What a `{name}` stands for becomes a value of that name.
  Wording wording;
  std::string_view in_code;  ///< A pattern that the line of code must match too, unless empty.
};

/// Explains a tool's text by the first row that matches one of its lines. Empty if none does.
Message reworded(std::span<const Rewording> rows, std::string_view text, std::string_view code = "");

}  // namespace judge
