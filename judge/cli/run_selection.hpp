#pragma once

#include <string>

#include "grading/engine.hpp"
#include "model/problem.hpp"
#include "model/result.hpp"

// `judge run --test` and `--input` judge a problem that is cut down to the chosen tests and has no points.

namespace judge {

/// `name` names a group, or a test with or without its group. Throws InputError.
Problem with_named_tests(Problem problem, const std::string& name);

/// Removes the scores from a result on selected tests, where they would mean nothing.
void drop_scores(Result& result);

/// Throws an InputError if the problem's validator refuses the input.
Problem with_own_input(Engine& engine, Problem problem, const std::string& label, std::string_view input);

/// Attaches the input and output to a result on the user's own input, even if it passed. If no answer is
/// known, a run that ended normally becomes SKIP.
void finish_own_input(Engine& engine, const Problem& problem, const Program& submission, Result& result);

/// Whether the problem can tell a right output from a wrong one on any input.
bool can_judge_any_input(const Problem& problem);

}  // namespace judge
