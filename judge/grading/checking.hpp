#pragma once

#include "grading/aspect.hpp"

namespace judge {

/// Judges an output by the step's comparison or checker.
Ruling check_output(const StepContext& context, const Blob& answer, const Blob& output);

/// What a checker's or an interactor's finished run says. Throws ToolFailure if it failed itself.
Ruling ruling_of(const StepContext& context, const Checker& checker, std::string_view role,
                 const RunRequest& request, const RunResult& run);

}  // namespace judge
