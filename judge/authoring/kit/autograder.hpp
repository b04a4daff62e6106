#pragma once

#include <string>

#include "authoring/kit/kit.hpp"

namespace judge {

/// Builds a Gradescope autograder for one problem. It holds the scripts, the problem with its hidden tests,
/// and the running judge with its libraries. The scripts pass `isolation` to `--isolation`.
std::string autograder_zip(const Problem& problem, const FileTree& kit, const Course& course,
                           const std::string& course_yaml, const std::string& isolation);

}  // namespace judge
