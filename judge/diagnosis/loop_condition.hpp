#pragma once

#include <optional>
#include <string>
#include <vector>

#include "source/outline.hpp"

namespace judge {

/// The variables that a loop's condition reads, if nothing in the loop can change them or leave it.
/// `functions` are the names of the file's own.
std::optional<std::vector<std::string>> unchanged_variables(const Outline& code, const Loop& loop,
                                                            const std::vector<std::string_view>& functions);

}  // namespace judge
