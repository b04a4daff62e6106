#pragma once

#include "toolchain/build_plan.hpp"

namespace judge {

/// GCC 14 and clang 16 turned several of C's warnings into errors. Under the default flags, these arguments
/// turn them back, so that a hand-in gets the same verdict on every compiler. Empty for any other build.
std::vector<ConditionalArguments> lenient_c_arguments(const BuildPlan& plan);

}  // namespace judge
