#pragma once

#include <string_view>

#include "source/compiler_messages.hpp"
#include "toolchain/build_plan.hpp"

// A header or a variable that is not written yet would fail a whole file of unit tests. These change the file
// so that the compiler refuses only the cases that need it. Each says whether it changed the plan.

namespace judge::native {

/// Adds an empty header in place of one that the tests include, if they include another of the student's too.
bool add_unwritten_header(BuildPlan& plan, const std::vector<CompilerMessage>& errors);

/// `name` is as the linker has it, with any class or namespace.
bool refuse_unwritten_variable(BuildPlan& plan, std::string_view name);

}  // namespace judge::native
