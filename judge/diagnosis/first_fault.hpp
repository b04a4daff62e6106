#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "base/comparison.hpp"
#include "diagnosis/hint.hpp"

namespace judge {

/// Where an output first goes wrong.
struct FirstFault {
  std::size_t byte = 0;  ///< The first wrong byte or, if something is missing, the last before the gap.
  Message at_line;       ///< What to say at the line that printed that byte.
  Message spacing;       ///< What to print instead, if the fault is one of spacing.
};

std::string without_spaces(std::string_view text);

/// Nothing if the output is right or blank. The comparison must not be a loose one.
std::optional<FirstFault> first_fault(const WrongOutput& wrong, const Comparison& comparison);

/// What to print instead, if the first fault is one of spacing.
Hint spacing_hint(const WrongOutput& wrong, const Comparison& comparison);

}  // namespace judge
