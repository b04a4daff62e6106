#pragma once

#include <string>
#include <vector>

#include "config/known_submissions.hpp"
#include "model/result.hpp"

namespace judge {

/// One line for each part of an expectation that does not hold. `tests` may hold results that `scored` skips.
std::vector<std::string> unmet_parts(const ExpectedResult& expectation, const Result& scored,
                                     const std::vector<TestResult>& tests);

}  // namespace judge
