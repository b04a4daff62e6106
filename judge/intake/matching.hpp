#pragma once

#include "intake/layout.hpp"
#include "intake/problem_names.hpp"

namespace judge {

constexpr const char* build_folder_reason = "in a build folder";

/// Makes the bundle's programs out of its sources. A source that ends up in none is passed over, or refused
/// if a person should look at it; a choice that is not clear is never made.
void match_programs(Bundle& bundle, const IntakeOptions& options, const ProblemNames& problems);

/// The problem that `--assign` gives to this path or to a folder above it; null if none.
const std::string* assigned_problem(const IntakeOptions& options, std::string_view path);

}  // namespace judge
