#pragma once

#include "diagnosis/probe.hpp"

namespace judge::native {

/// For a program that failed only by its exit code: the `return` of `main`, or the `exit`, that gave it.
Hint exit_code_hint(const FailedRun& failed, const StudentCode& code);

}  // namespace judge::native
