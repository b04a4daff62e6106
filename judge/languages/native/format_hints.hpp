#pragma once

#include "diagnosis/probe.hpp"

// Formats of scanf and printf that were written for another system, or on another keyboard layout.

namespace judge::native {

/// What is wrong with the line's format whatever the input; empty if nothing is.
Message foreign_format(const CodeLine& line);

/// The first such format that is sure to run, or one that waits for a lookalike of what the input has.
Hint format_hint(const FailedRun& failed, const StudentCode& code);

}  // namespace judge::native
