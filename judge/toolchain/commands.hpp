#pragma once

#include <string>
#include <vector>

#include "toolchain/build_plan.hpp"
#include "toolchain/executable.hpp"
#include "toolchain/installation.hpp"

// Fills in the commands of the language table.

namespace judge {

constexpr const char* binary_name = "judge-program";

/// It collects what the program needs to run.
RunRequest compile_request(const BuildPlan& plan, const Installation& installation);

/// `files` are what the compiler left.
Executable make_executable(const BuildPlan& plan, const Installation& installation,
                           std::vector<SandboxFile> files);

}  // namespace judge
