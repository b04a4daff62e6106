#pragma once

#include <optional>
#include <vector>

#include "diagnosis/probe.hpp"

namespace judge {

/// Builds a C or C++ submission with checks, reruns the test, and tells what they caught.
Hint fault_hint(const FailedRun& failed, const StudentCode& code);

/// The same for a test that passed. Throws JudgeError if it cannot be checked.
std::vector<Finding> unnoticed_fault(const FailedRun& passed, const StudentCode& code);

/// A global of C or C++ that is never set, because a local variable has its name.
Hint hidden_global_hint(const FailedRun& failed, const StudentCode& code);

/// The exception of a Python program, with the values on its line and the function that gave a None.
Hint python_crash_hint(const FailedRun& failed, const StudentCode& code);

/// For a wrong answer in Python: a function that gave None, a result that was thrown away, or else the line
/// that made a call's wrong value.
Hint python_slip_hint(const FailedRun& failed, const StudentCode& code);

/// Builds a Pascal program with line numbers, to find where its runtime error happens.
Hint pascal_line_hint(const FailedRun& failed, const StudentCode& code);

/// Python keeps its calls on the heap, so with the recursion limit lifted, endless recursion is a plain MLE.
/// Reruns such a test, and finds the call if unfinished calls fill the memory.
Hint python_recursion_hint(const FailedRun& failed, const StudentCode& code);

}  // namespace judge
