#pragma once

#include "authoring/kit/kit.hpp"

namespace judge {

/// Throws an InputError if a file of a student kit contains the reference, a generator, or the input or
/// answer of a hidden test. It looks only at the files' contents, so it also catches mistakes in how the kit
/// was made.
void check_for_secrets(const FileTree& kit, const Problem& problem, const std::vector<TestData>& tests,
                       const Warn& warn);

/// Loads the kit as a student's judge would. Throws JudgeError unless that gives the same limits, tests and
/// checkers, and the checkers compile.
void check_kit_judges_alike(ProblemPrograms& programs, const FileTree& kit, const std::string& course,
                            const std::vector<TestData>& shipped);

}  // namespace judge
