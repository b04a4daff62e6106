#pragma once

#include <map>
#include <string>
#include <vector>

#include "grading/test_data.hpp"

namespace judge {

/// Files by their relative paths.
using FileTree = std::map<std::string, Blob>;

enum class Audience {
  Students,
  Autograder,  ///< Gets the hidden tests too.
};

/// Returns the files of a copy of the problem that needs no reference or generator: statements, tests with
/// their answers, checkers and provided files. `shipped` comes from `tests_for`. Throws InputError.
FileTree problem_kit(const Problem& problem, Engine& engine, const std::vector<TestData>& shipped,
                     Audience audience);

/// The kit's `course.yaml`, which keeps only the settings for languages and time limits.
std::string course_kit(const fs::path& problems_folder);

/// Further lines for that file, for `judge check`: the weights and the assignments of these problems alone.
std::string kit_policy(const Course& course, const std::vector<std::string>& ids);

/// The tests that a kit for this audience holds.
std::vector<TestData> tests_for(Audience audience, std::vector<TestData> tests);

/// Whether a kit holds the reference, the validator and the stress generator.
bool is_open_for_practice(const Problem& problem, Audience audience);

}  // namespace judge
