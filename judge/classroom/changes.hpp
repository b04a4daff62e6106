#pragma once

#include <vector>

#include "model/class_result.hpp"

namespace judge {

/// Whose score differs from the earlier one and why, including those who came or went.
std::vector<ScoreChange> score_changes(const ClassResult& before, const ClassResult& after);

}  // namespace judge
