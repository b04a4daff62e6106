#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "toolchain/probes.hpp"

// CMake starts each project by compiling programs to identify the compilers, which takes longer than building
// a small one. What it finds depends only on the commands up to `project`, so it is found once, for a project
// of the judge's own, and each build starts from a copy.

namespace judge {

/// The command that configures and builds the project in the working folder. Arguments for Make may follow.
std::vector<std::string> cmake_command(const Installation& cmake, const Installation& make);

/// The judge's own project that starts as this CMakeLists.txt does. Empty if something in that could sway the
/// search for compilers.
std::string like_cmake_start(std::string_view lists);

/// The request of a project's build, changed to start from the compilers that CMake has found before. Nothing
/// where that does not apply or has not proved itself.
std::optional<RunRequest> with_known_compilers(const BuildPlan& plan, RunRequest request,
                                               const Installation& cmake, Probes& probes, Runner& runner);

}  // namespace judge
