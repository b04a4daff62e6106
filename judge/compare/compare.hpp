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

inline bool has_tolerance(const Comparison& comparison) {
  return comparison.absolute_tolerance || comparison.relative_tolerance;
}

/// Whether both are decimal numbers, and within the comparison's tolerances.
bool numbers_are_close(std::string_view expected, std::string_view output, const Comparison& comparison);

/// Returns nothing if the output matches under this comparison.
std::optional<Difference> first_difference(std::string_view expected, std::string_view output,
                                           const Comparison& comparison);

/// One line for the student, with control characters escaped. If only letter case, spacing or a prompt
/// differs, it says so.
Message describe_difference(std::string_view expected, std::string_view output, const Comparison& comparison,
                            Difference difference);

/// Adds the comparison's tolerance, if it has one, to a message about a wrong number.
Message naming_tolerance(const Message& message, const Comparison& comparison);

}  // namespace judge
