#pragma once

#include <string>

#include "authoring/kit/kit.hpp"

namespace judge {

/// The languages that students may use, and those that the problems' checkers are written in.
std::vector<const Language*> needed_languages(const std::vector<const Problem*>& problems,
                                              const Course& course);

/// Warns if the problem's limits allow more memory or time than Gradescope does by default.
void warn_of_gradescope_defaults(const Problem& problem, const Course& course, const Warn& warn);

/// Builds a Gradescope autograder for one problem. It holds the scripts, the problem with its hidden tests,
/// and the running judge with its libraries. The scripts pass `isolation` to `--isolation`.
std::string autograder_zip(const Problem& problem, const FileTree& kit, const Course& course,
                           const std::string& course_yaml, const std::string& isolation);

}  // namespace judge
