#pragma once

#include <optional>
#include <vector>

#include "grading/aspect.hpp"

// Runs a problem's reference. If it crashes or hangs, that is a ToolFailure.

namespace judge {

/// What the reference does, for each of the step's expectations. They are empty for an interactive step.
std::vector<Blob> reference_answers(const StepContext& context, Reuse reuse = Reuse::No);

/// Sets a test's answers: those that it states, and the reference's for the others.
void fill_answers(ProblemPrograms& programs, Job& job, TestData& data);

/// The ruling on the first stated answer that the reference misses, if there is one. Uses the cache.
std::optional<Ruling> reference_disagreement(const StepContext& context);

}  // namespace judge
