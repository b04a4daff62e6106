#pragma once

#include <string>

#include "model/course.hpp"
#include "model/problem.hpp"

namespace judge {

/// Covers everything in a problem and in the course's languages that can change a score. It does not depend
/// on the machine or on where the files are.
std::string problem_digest(const Problem& problem, const Course& course);

}  // namespace judge
