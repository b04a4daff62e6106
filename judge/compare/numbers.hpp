#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "base/comparison.hpp"

// The decimal numbers in running text, such as `-1.5e3`.

namespace judge {

/// The first number at or after `from`, as a part of the text. The digits in a word such as `x1` are no
/// number, and the minus of `3-4` is no sign.
std::optional<std::string_view> next_number(std::string_view text, std::size_t from = 0);

/// Whether the whole text is one number.
bool is_number(std::string_view text);

/// One spelling for all numbers of equal value, however many digits they have.
std::string plain_spelling(std::string_view number);

/// Whether two numbers are equal in value, or within the comparison's tolerances.
bool same_number(std::string_view expected, std::string_view output, const Comparison& comparison);

/// Whether a part of the text starts or ends inside a number, as `15` does in `150`, `-15` and `15.5`.
bool cuts_a_number(std::string_view text, std::size_t start, std::size_t end);

/// Where to search on, after a part that starts at `start` was refused for cutting a number.
std::size_t after_refused_start(std::string_view text, std::size_t start);

}  // namespace judge
