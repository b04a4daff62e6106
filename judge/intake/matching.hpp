#pragma once

#include "intake/layout.hpp"
#include "intake/problem_names.hpp"

namespace judge {

constexpr const char* build_folder_reason = "in a build folder";

/// Groups the bundle's sources into one program for each problem. A source that belongs to none is skipped,
/// or is refused if staff should look at it. It never guesses between equally good candidates.
void match_programs(Bundle& bundle, const IntakeOptions& options, const ProblemNames& problems);

/// The problem that `--assign` gives to this path or to a folder above it; null if none.
const std::string* assigned_problem(const IntakeOptions& options, std::string_view path);

}  // namespace judge
