#pragma once

#include "toolchain/build_plan.hpp"

// GCC 14 and clang 16 turned several of C's warnings into errors. Under the default flags the judge turns
// them back, so that a hand-in gets the same verdict on every compiler.
namespace judge::native {

/// Does nothing unless the plan compiles C with the default flags.
void allow_old_c(BuildPlan& plan);

/// Turns those warnings off, and all others, in a way that every compiler accepts.
std::vector<std::string> silent_c_flags();

}  // namespace judge::native
