#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "grading/aspect.hpp"
#include "model/course.hpp"
#include "report/text/style.hpp"

// What `judge show` prints.

namespace judge {

/// A line for each problem: its title, its points and the files to hand in.
std::string problem_list_text(const std::vector<Problem>& problems, const Course& course, const Style& style);

/// The statement in the language of `locale`, the limits and the samples. `judge` is what the student types
/// to start this program.
std::string statement_and_samples_text(const Problem& problem, const Course& course,
                                       const std::vector<TestData>& samples, std::string_view locale,
                                       std::string_view judge, const Style& style);

std::string problem_list_json(const std::vector<Problem>& problems, const Course& course,
                              std::string_view locale);

}  // namespace judge
