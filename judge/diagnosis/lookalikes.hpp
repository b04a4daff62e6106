#pragma once

#include <string>
#include <string_view>

#include "model/message.hpp"

// Characters that came from a web page or another keyboard layout, and only look like plain ones.

namespace judge {

/// What to type instead. Empty if the character is no lookalike.
Message lookalike_advice(char32_t code, std::string_view character);

/// The text with a plain character for each lookalike but the spaces.
std::string with_plain_punctuation(std::string_view text);

}  // namespace judge
