#pragma once

#include <string>

#include "authoring/kit/kit.hpp"
#include "intake/lms.hpp"

namespace judge {

/// The Debian packages that a problem's build and tests need, besides its languages'.
std::vector<std::string> test_packages(const Problem& problem);

/// The languages that students may use, and those that the problems' checkers are written in.
std::vector<const Language*> needed_languages(const std::vector<const Problem*>& problems,
                                              const Course& course);

/// The zip of an autograder for one problem. It holds an LMS's scripts, the problem with its hidden tests,
/// the running judge with its libraries, and `settings.sh`, which tells the scripts what to install and which
/// `isolation` to ask for.
std::string autograder_zip(const Autograder& autograder, const Problem& problem, const FileTree& kit,
                           const Course& course, const std::string& course_yaml,
                           const std::string& isolation);

}  // namespace judge
