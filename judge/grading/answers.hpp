#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "grading/aspect.hpp"

// Runs a problem's reference. If it crashes or hangs, that is a ToolFailure.

namespace judge {

/// What the reference does, for each of the step's expectations. They are empty for an interactive step.
std::vector<Blob> reference_answers(const StepContext& context, Reuse reuse = Reuse::No);

/// Sets a test's answers: those that it states, and the reference's for the others.
void fill_answers(ProblemPrograms& programs, Job& job, TestData& data);

/// Sleeps until a program that is seeded with the time would get another seed than it did then.
void wait_for_next_second(std::chrono::system_clock::time_point since);

/// Runs the reference again, in a later second, and throws a ToolFailure if it misses an answer that it gave
/// itself. This takes time, so grading asks only before it lets a wrong answer stand.
void require_steady_answers(StepContext context);

/// Whether the reference, which may have passed the step in a joint run, fails it in a run of its own. Uses
/// the cache.
bool reference_fails_alone(const StepContext& context);

/// The ruling on the first stated answer that the reference misses, if there is one. Uses the cache.
std::optional<Ruling> reference_disagreement(const StepContext& context);

}  // namespace judge
