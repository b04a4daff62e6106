#pragma once

#include <vector>

#include "authoring/verify/verify.hpp"

namespace judge {

/// Adds a warning for each thing that is allowed, but that an author seldom means: an answer file that no
/// test uses, a tolerance of 1 or more, and test data in an encoding that is not stated.
void question_slips(const Problem& problem, const Course& course, std::vector<Check>& checks);

}  // namespace judge
