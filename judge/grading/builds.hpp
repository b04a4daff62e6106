#pragma once

#include "grading/engine.hpp"
#include "model/problem.hpp"

// Every command builds a submission through these. A null recipe means the plain build.

namespace judge {

/// The files that the problem provides, and what the recipe adds.
BuildOptions build_options(const Problem& problem, const Recipe* recipe);

/// Throws JudgeError if the submission's language is not installed.
BuildPlan plan_submission(Engine& engine, const Problem& problem, const Program& submission,
                          const Recipe* recipe = nullptr);

Build build_submission(Engine& engine, Job& job, const Problem& problem, const Program& submission,
                       const Recipe* recipe = nullptr);

/// Shows whether the submission compiles by itself, in messages that can quote no test. It is not for
/// running.
Build build_without_tests(Engine& engine, Job& job, const Problem& problem, const Program& submission);

}  // namespace judge
