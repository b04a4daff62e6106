#pragma once

#include "diagnosis/probe.hpp"

namespace judge::native {

/// Builds the submission with checks, reruns the test, and tells what they caught.
Hint fault_hint(const FailedRun& failed, const StudentCode& code);

/// The same for a test that passed. Throws JudgeError if it cannot be checked.
std::vector<Finding> unnoticed_fault(const FailedRun& passed, const StudentCode& code);

/// A global that is never set, because a local variable has its name.
Hint hidden_global_hint(const FailedRun& failed, const StudentCode& code);

}  // namespace judge::native
