#pragma once

#include "intake/whole_project.hpp"

namespace judge {

/// For a problem that needs no language: the folder that holds the files which the problem names, with all
/// that is in it. Nothing if no file is for this problem.
std::optional<WholeProject> find_plain_files(Bundle& bundle, const std::vector<HandedSource>& sources,
                                             std::size_t problem, const IntakeOptions& options,
                                             const ProblemNames& problems);

}  // namespace judge
