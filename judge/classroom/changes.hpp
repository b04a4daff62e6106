#pragma once

#include <vector>

#include "model/class_result.hpp"

namespace judge {

/// Lists the students whose score changed, with the reasons. That includes students who were added or
/// removed.
std::vector<ScoreChange> score_changes(const ClassResult& before, const ClassResult& after);

}  // namespace judge
