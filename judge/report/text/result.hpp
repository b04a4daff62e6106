#pragma once

#include <string>

#include "model/problem.hpp"
#include "model/result.hpp"
#include "report/text/style.hpp"

// What `judge run` prints, in parts, so that the verdict can be shown while diagnosis is at work.

namespace judge {

enum class Detail { Groups, Everything };

/// A line for each group, or for each test too, and then the verdict and the score.
std::string summary_text(const Result& result, const Style& style, Detail detail);

/// The first failure that may be shown, with its data. Empty if nothing failed.
std::string failure_text(const Result& result, const Problem& problem, const Style& style, Detail detail);

/// Replaces `summary_text` and `failure_text` when the only test is the student's own input. Shows its data
/// even if it passed.
std::string own_input_text(const Result& result, const Problem& problem, const Style& style, Detail detail);

/// Says what a kit leaves out. Empty if it leaves out nothing.
std::string left_out_text(const Kit& kit, const Style& style);

/// `WA wrong answer, 20/40 points`.
std::string verdict_text(const Result& result, const Style& style);

/// Says how the test that failed last time has done now.
std::string retried_test_text(const TestResult& test, const Style& style);

/// What the compiler said of a program that it accepted.
std::string warnings_text(const Result& result, const Style& style);

/// What diagnosis found out about the failure that is shown. Empty if it found nothing.
std::string explanation_text(const Result& result, const Style& style);

}  // namespace judge
