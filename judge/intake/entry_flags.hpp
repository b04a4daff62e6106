#pragma once

#include "intake/layout.hpp"
#include "intake/problem_names.hpp"

namespace judge {

/// Flags every refused entry, and other entries that may be the work for a problem that has no program.
void flag_entries(Bundle& bundle, const ProblemNames& problems);

}  // namespace judge
