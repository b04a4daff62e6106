#pragma once

#include <string>

#include "grading/engine.hpp"
#include "model/problem.hpp"
#include "model/result.hpp"

// `judge run --test` and `--input` judge a problem that is cut down to the chosen tests and has no points.

namespace judge {

/// `name` is a test's, with or without its group, or a group's. Throws InputError.
Problem with_named_tests(Problem problem, const std::string& name);

/// For a result on named tests, which are worth nothing apart from the others.
void drop_scores(Result& result);

/// Throws an InputError if the problem's validator refuses the input.
Problem with_own_input(Engine& engine, Problem problem, const std::string& label, std::string_view input);

/// Gives the result on an own input its evidence even if it passed. Where no answer is known, a run that
/// ended normally becomes SKIP.
void finish_own_input(Engine& engine, const Problem& problem, const Program& submission, Result& result);

/// Whether the problem can tell a right output from a wrong one on any input.
bool can_judge_any_input(const Problem& problem);

}  // namespace judge
