#pragma once

#include <string>
#include <vector>

#include "toolchain/build_plan.hpp"
#include "toolchain/installation.hpp"

namespace judge {

/// Flags that make a C or C++ program link and start sooner, as far as they cannot change what it does.
std::vector<std::string> fast_link_flags(const BuildPlan& plan, const Installation& installation);

/// False for C or C++ code that might act otherwise in a static program.
bool may_link_statically(std::string_view source);

}  // namespace judge
