#pragma once

#include <string>
#include <string_view>

#include "toolchain/build_plan.hpp"

// A framework's macros expand to much code that runs once, and optimising it takes longer than all else.

namespace judge::native {

/// The test file with GCC told not to optimise the cases that have no loop. No line moves.
std::string with_unoptimised_cases(std::string_view tests);

/// The plan's file of unit tests, if the student's code is compiled wholly apart from it. Else null.
const SandboxFile* separate_test_file(const BuildPlan& plan);

}  // namespace judge::native
