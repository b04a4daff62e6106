#pragma once

#include "grading/problem_programs.hpp"
#include "model/result.hpp"

// Runs the graders that a Kattis package's groups may have. The score tree decides when, and on what.

namespace judge {

/// `score_result`, with a way to run graders. A grader that fails makes the result a JE.
void score_with_graders(ProblemPrograms& programs, Job& job, Result& result);

/// Whether only the graders can tell what a submission that passes every test scores.
bool graders_set_maxima(const Problem& problem);

/// Sets each group's maximum to what such a submission scores. Throws JudgeError.
void ask_graders_for_maxima(Engine& engine, Problem& problem);

}  // namespace judge
