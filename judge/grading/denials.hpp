#pragma once

#include "grading/aspect.hpp"

namespace judge {

/// What the sandbox denied a failed run; empty if it denied nothing. A library may try things that it can do
/// without, so what the reference is denied on the same test is left out.
Message denials_of(const StepContext& context, const RunResult& run);

}  // namespace judge
