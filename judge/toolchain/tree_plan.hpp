#pragma once

#include <vector>

#include "toolchain/build_plan.hpp"

// A shell command works on the hand-in's files as they lie, so its build is in no one language.

namespace judge {

/// The row that stands in for a language. It can read every language that is installed, and has each one's
/// tools on its PATH.
const Language& command_language(const std::vector<Language>& languages);

/// All of the hand-in's files and the provided ones. Only a project's tool compiles anything.
BuildPlan plan_tree(const Program& program, const BuildOptions& options,
                    const std::vector<Language>& languages);

}  // namespace judge
