#pragma once

#include <string>

#include "authoring/kit/kit.hpp"

namespace judge {

/// A Gradescope autograder for one problem: its scripts, the problem with its hidden tests, and this very
/// program with the libraries that it runs on. `isolation` is what it passes to `--isolation`.
std::string autograder_zip(const Problem& problem, const FileTree& kit, const Course& course,
                           const std::string& course_yaml, const std::string& isolation);

}  // namespace judge
