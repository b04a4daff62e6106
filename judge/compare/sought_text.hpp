#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/comparison.hpp"
#include "compare/pattern.hpp"

namespace judge {

/// A text that must occur somewhere in an output, as a comparison reads the two. It never matches inside a
/// longer number.
class SoughtText {
 public:
  SoughtText(std::string_view text, const Comparison& comparison);

  /// Where the first occurrence at or after `from` ends.
  std::optional<std::size_t> end_in(std::string_view output, std::size_t from) const;

 private:
  std::optional<std::size_t> end_of_numbers(std::string_view output, std::size_t from) const;

  Comparison comparison_;
  std::vector<std::string> numbers_;  ///< Those that are compared by value. Each is a group of the pattern.
  Pattern pattern_;
};

}  // namespace judge
