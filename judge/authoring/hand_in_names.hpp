#pragma once

#include <string>
#include <vector>

#include "model/course.hpp"
#include "model/problem.hpp"

namespace judge {

/// The language of the tests or the reference, if the course allows it. Otherwise that of `judge new`, which
/// most courses expect.
const Language& likeliest_language(const Problem& problem, const std::vector<Language>& languages);

/// What a student hands in for the problem: files, or one folder, whose name then ends in `/`.
std::vector<std::string> files_to_hand_in(const Problem& problem, const Course& course);

/// The words after `judge run` that judge those files.
std::string run_arguments(const std::string& problem_id, std::vector<std::string> files);

}  // namespace judge
