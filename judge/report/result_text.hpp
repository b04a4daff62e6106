#pragma once

#include <string>

#include "model/problem.hpp"
#include "model/result.hpp"
#include "report/style.hpp"

// What `judge run` prints, in three parts, so that the verdict can be shown while diagnosis is at work.

namespace judge {

enum class Detail { Groups, Everything };

/// A line for each group, or for each test too, and then the verdict and the score.
std::string summary_text(const Result& result, const Problem& problem, const Style& style, Detail detail);

/// The first failure that may be shown, with its data. Empty if nothing failed.
std::string failure_text(const Result& result, const Problem& problem, const Style& style, Detail detail);

/// What was found out about that failure. Empty if nothing was.
std::string explanation_text(const Result& result, const Style& style);

}  // namespace judge
