#pragma once

#include <string>
#include <vector>

#include "toolchain/build_plan.hpp"
#include "toolchain/executable.hpp"
#include "toolchain/installation.hpp"

// Fills in the commands of the language table.

namespace judge {

constexpr const char* binary_name = "judge-program";

/// The compiler's run. It collects the files that the program will need.
RunRequest compile_request(const BuildPlan& plan, const Installation& installation);

/// `files` are what the compiler left.
Executable make_executable(const BuildPlan& plan, const Installation& installation,
                           std::vector<SandboxFile> files);

}  // namespace judge
