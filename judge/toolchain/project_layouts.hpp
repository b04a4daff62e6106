#pragma once

#include "source/project.hpp"
#include "toolchain/build_plan.hpp"

// What a language's usual command makes of a project's folders and files.

namespace judge {

/// Python's packages and import path, a Cargo package's library and edition, and a Go module's packages.
void follow_project_layout(BuildPlan& plan, const Project& project);

/// Adds the hand-in's files that are not compiled, where a build and a run look for them. `base` is the
/// folder that was taken off the names of the sources, and `start` is the whole name of the first source.
void add_other_files(BuildPlan& plan, const Program& program, std::string_view base, std::string_view start,
                     const std::vector<Language>& languages);

/// Whether the two cannot both exist: they are one path, or one is a folder of the other.
bool paths_clash(std::string_view one, std::string_view other);

}  // namespace judge
