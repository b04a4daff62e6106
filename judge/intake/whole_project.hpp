#pragma once

#include <optional>
#include <vector>

#include "intake/sources.hpp"
#include "source/code_tree.hpp"

namespace judge {

struct WholeProject {
  Program program;
  Indices sources;  ///< Those that it holds.
};

/// For a problem that is built by Make or CMake: the folder of the build file, with all that is in it. The
/// build file says which sources count, so none is left out. Nothing if no source is for this problem.
std::optional<WholeProject> find_project(Bundle& bundle, const std::vector<HandedSource>& sources,
                                         std::size_t problem, const ProblemName& wanted);

}  // namespace judge
