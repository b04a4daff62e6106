#pragma once

#include "grading/aspect.hpp"

namespace judge {

/// What the sandbox denied a failed run; empty if it denied nothing. A library may try things that it can do
/// without, so what the reference is denied on the same test is left out.
Message denials_of(const StepContext& context, const RunResult& run);

/// Takes a denied process out of a test's causes if all that the program starts is `clear` or the like. The
/// call then only returns an error, which explains no failure.
void drop_harmless_denial(TestResult& result, const Program& submission);

}  // namespace judge
