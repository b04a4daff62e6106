#pragma once

#include <string>

#include "model/course.hpp"
#include "model/problem.hpp"

namespace judge {

/// Covers all in a problem and in the course's languages that can change a score. It is the same on every
/// machine, wherever the files lie.
std::string problem_digest(const Problem& problem, const Course& course);

}  // namespace judge
