#pragma once

#include <string>
#include <vector>

#include "report/text/style.hpp"
#include "stress/class_stress.hpp"

namespace judge {

/// `repeat` is the command that repeats the run, and `retry` the one that runs the saved input.
std::string submission_stress_text(const SubmissionStress& outcome, const std::string& repeat,
                                   const std::string& retry, const Style& style);

std::string class_stress_text(const ClassStress& outcome, const Style& style);

std::string submission_stress_json(const SubmissionStress& outcome, const std::string& repeat);
std::string class_stress_json(const std::vector<ClassStress>& outcomes);

/// The report on one submission when a judge error stopped the search.
std::string stress_error_json(const Problem& problem, std::string_view message);

/// Writes `.in` and `.ans`, named after the input's content so that no other test is replaced. Returns the
/// path of the `.in` file.
fs::path write_stress_test(const fs::path& folder, const Problem& problem, const TestData& data);

}  // namespace judge
