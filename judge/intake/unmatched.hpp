#pragma once

#include "intake/layout.hpp"
#include "intake/problem_names.hpp"

namespace judge {

/// Notes the entries that were left out of a matched bundle, and that may be work. A problem without a
/// program gets one doubt that names all the entries which may be meant for it.
void note_unmatched_entries(Bundle& bundle, const ProblemNames& problems);

/// The value of `--assign` that gives this entry to the problem, quoted for a shell.
std::string assignment_of(const Entry& entry, const std::string& problem);

}  // namespace judge
