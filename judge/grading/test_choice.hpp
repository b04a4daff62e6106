#pragma once

#include <string>

#include "grading/engine.hpp"
#include "model/problem.hpp"
#include "model/result.hpp"

// `judge run --test` and `--input` judge a problem that is cut down to the chosen tests and has no points.

namespace judge {

/// `name` names a group, or a test with or without its group. Throws InputError.
Problem with_named_tests(Problem problem, const std::string& name);

/// Sets all scores to 0, because a score for only some of the tests would mislead.
void drop_scores(Result& result);

/// Throws an InputError that names the `wish` if no test of the problem starts a program on an input.
void require_plain_input(const Problem& problem, std::string_view wish);

/// `expected` is the file of the student's own answer, unless empty. Throws an InputError if the problem's
/// validator refuses the input.
Problem with_own_input(Engine& engine, Problem problem, const std::string& label, std::string_view input,
                       const fs::path& expected);

/// Adds the input and the output to the result of `--input`, even if it passed. Where no answer is known, a
/// run that ended normally becomes SKIP.
void finish_own_input(Engine& engine, const Problem& problem, const Program& submission, Result& result);

}  // namespace judge
