#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "base/comparison.hpp"
#include "model/message.hpp"

namespace judge {

/// The byte offsets at which two outputs first differ. Either may be the end of its text.
struct Difference {
  std::size_t in_expected = 0;
  std::size_t in_output = 0;
};

/// Returns nothing if the output matches under this comparison.
std::optional<Difference> first_difference(std::string_view expected, std::string_view output,
                                           const Comparison& comparison);

/// One line for the student, with control characters escaped. If only letter case, spacing or a prompt
/// differs, it says so.
Message describe_difference(std::string_view expected, std::string_view output, const Comparison& comparison,
                            Difference difference);

}  // namespace judge
