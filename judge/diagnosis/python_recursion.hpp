#pragma once

#include <optional>

#include "diagnosis/rerun.hpp"

namespace judge {

/// Python keeps its calls on the heap, so with the recursion limit lifted, endless recursion is a plain MLE.
/// Reruns such a test, and finds the call if unfinished calls fill the memory.
std::optional<Finding> python_stack_overflow(const FailedRun& failed, const StudentCode& code);

}  // namespace judge
