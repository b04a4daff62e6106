#pragma once

#include <string>
#include <vector>

#include "toolchain/build_plan.hpp"
#include "toolchain/installation.hpp"

namespace judge {

/// Flags that make a C or C++ program link and start sooner, as far as they cannot change what it does.
std::vector<std::string> fast_link_flags(const BuildPlan& plan, const Installation& installation);

/// Whether C or C++ code may define a function of the C library, such as a `strlen` of its own. In a static
/// program, the library itself would then call it.
bool may_redefine_library(std::string_view source);

}  // namespace judge
