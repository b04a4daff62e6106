#pragma once

#include <vector>

#include "model/class_result.hpp"

namespace judge {

/// Works out a student's scores from what the tests gave, their marks, the weights and the late rule. It may
/// be called again after the marks have changed.
void total_scores(const std::vector<ProblemSummary>& problems, StudentResult& student);

}  // namespace judge
