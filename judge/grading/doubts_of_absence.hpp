#pragma once

#include "model/problem.hpp"
#include "model/result.hpp"

namespace judge {

/// Set if the build, or else the test that `failed`, lacked a library or a file. It holds the score if the
/// student's own tools may have found that.
Message doubt_about_absence(const Problem& problem, const Program& submission, const Result& result,
                            const TestResult* failed);

}  // namespace judge
