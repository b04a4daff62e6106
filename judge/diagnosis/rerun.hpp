#pragma once

#include <optional>
#include <vector>

#include "diagnosis/probe.hpp"

namespace judge {

/// Builds a C or C++ submission with checks, reruns the test, and tells what they caught.
Hint fault_hint(const FailedRun& failed, const StudentCode& code);

/// Python keeps its calls on the heap, so with the recursion limit lifted, endless recursion is a plain MLE.
/// Reruns such a test, and finds the call if unfinished calls fill the memory.
Hint python_recursion_hint(const FailedRun& failed, const StudentCode& code);

}  // namespace judge
