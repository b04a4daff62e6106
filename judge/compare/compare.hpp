#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "base/comparison.hpp"

namespace judge {

/// Byte offsets of the first place where two outputs part; either may equal its text's size.
struct Difference {
  std::size_t in_expected = 0;
  std::size_t in_output = 0;
};

/// Nothing if the output counts as the expected one.
std::optional<Difference> first_difference(std::string_view expected, std::string_view output,
                                           const Comparison& comparison);

/// One inert line for the student. Where only letter case, spacing or a prompt differs, it says so.
std::string describe_difference(std::string_view expected, std::string_view output,
                                const Comparison& comparison, Difference difference);

}  // namespace judge
