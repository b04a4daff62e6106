#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/comparison.hpp"
#include "model/message.hpp"

// The comparisons under which a wrong output has no first difference.

namespace judge {

inline bool is_loose(const Comparison& comparison) { return comparison.mode >= Comparison::Mode::Contains; }

/// One line for the student, or nothing if the output matches.
std::optional<Message> loose_mismatch(std::string_view expected, std::string_view output,
                                      const Comparison& comparison);

/// Without a BOM, blanks at line ends and blank lines at the end, all of which `lines` ignores too.
std::string tidy_lines(std::string_view text);

/// The regular expression in an answer, whose final newline is no part of it.
std::string_view pattern_in(std::string_view answer);

}  // namespace judge
