#pragma once

#include "model/problem.hpp"
#include "model/result.hpp"

namespace judge {

/// Set if another file could have been started, and the tests suggest that it should have been.
Message doubt_about_start(const Problem& problem, const Program& submission, const Result& result);

}  // namespace judge
