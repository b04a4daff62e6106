#pragma once

#include <array>
#include <string_view>

namespace judge {

/// In the order of `Cause`.
constexpr std::array<std::string_view, 5> cause_names{"", "idle", "stack_overflow", "signal", "exit_code"};

}  // namespace judge
