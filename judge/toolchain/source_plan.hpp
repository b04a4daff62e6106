#pragma once

#include "toolchain/build_plan.hpp"

namespace judge {

/// Puts the hand-in's tree and the provided files into a plan whose language is chosen, and lists the sources
/// of the language's plain command.
void plan_files(const Program& program, const BuildOptions& options, const std::vector<Language>& languages,
                BuildPlan& plan);

}  // namespace judge
