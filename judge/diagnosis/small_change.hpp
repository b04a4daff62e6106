#pragma once

#include "diagnosis/probe.hpp"

namespace judge {

/// Tries small edits of the submission, and names the line of one that makes the visible tests pass.
Hint small_change_hint(const FailedRun& failed, const StudentCode& code);

}  // namespace judge
