#pragma once

#include <vector>

#include "toolchain/build_plan.hpp"

// What Make or CMake is given.

namespace judge {

/// One source that stands for the project's language. A project may also hold scripts in other languages.
Program leading_source(const Program& program, const BuildOptions& options,
                       const std::vector<Language>& languages);

/// Fills in the files of a plan that has its language and its project, or refuses it.
void plan_project(const Program& program, const BuildOptions& options, const std::vector<Language>& languages,
                  BuildPlan& plan);

}  // namespace judge
