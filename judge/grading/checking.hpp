#pragma once

#include "grading/aspect.hpp"

namespace judge {

/// Whether the step's answers are regular expressions.
bool wants_patterns(const Step& step);

/// An answer as a student may take it for the text to print. Nothing for a pattern that many texts match.
std::optional<Blob> as_expected_text(const Step& step, const Blob& answer);

/// Judges an output by the step's comparison or checker.
Ruling check_output(const StepContext& context, const Blob& answer, const Blob& output);

/// What a checker's or an interactor's finished run says. Throws ToolFailure if it failed itself.
Ruling ruling_of(const StepContext& context, const Checker& checker, std::string_view role,
                 const RunRequest& request, const RunResult& run);

}  // namespace judge
