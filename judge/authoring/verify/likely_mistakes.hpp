#pragma once

#include <vector>

#include "authoring/verify/verify.hpp"

namespace judge {

/// Adds a warning for each thing that is allowed, but that an author seldom means: an answer file that no
/// test uses, and a tolerance of 1 or more.
void warn_of_likely_mistakes(const Problem& problem, const Course& course, std::vector<Check>& checks);

}  // namespace judge
