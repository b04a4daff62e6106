#pragma once

#include "grading/engine.hpp"
#include "model/problem.hpp"

namespace judge {

/// What a student needs for the problem: the fields `hand_in`, `languages` and `packages`.
Kit kit_needs(const Problem& problem, Engine& engine);

}  // namespace judge
