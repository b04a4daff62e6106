#pragma once

#include <string>

#include "model/problem.hpp"
#include "model/result.hpp"
#include "report/text/style.hpp"

// What `judge run` prints, in parts, so that the verdict can be shown while diagnosis is at work.

namespace judge {

enum class Detail { Groups, Everything };

/// A line for each group, or for each test too, and then the verdict and the score.
std::string summary_text(const Result& result, const Problem& problem, const Style& style, Detail detail);

/// The first failure that may be shown, with its data. Empty if nothing failed.
std::string failure_text(const Result& result, const Problem& problem, const Style& style, Detail detail);

/// Stands for both of those where the only test is the student's own input; shows its data even if it passed.
std::string own_input_text(const Result& result, const Problem& problem, const Style& style, Detail detail);

/// Says how the test that failed last time has done now.
std::string retried_test_text(const TestResult& test, const Style& style);

/// What was found out about that failure. Empty if nothing was.
std::string explanation_text(const Result& result, const Style& style);

}  // namespace judge
