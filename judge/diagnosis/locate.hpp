#pragma once

#include "diagnosis/probe.hpp"

// Probes that watch a program at work. They say what they saw, and blame nothing.

namespace judge {

/// Whether the step compares the output with one answer, character by character or value by value.
bool has_one_answer(const Step& step);

/// Finds the line that printed a wrong answer's first wrong character, and what to print if that is spacing.
Hint printing_line_hint(const FailedRun& failed, const StudentCode& code);

/// As `printing_line_hint`, but only where just spacing or letter case is wrong. That hint is conclusive.
Hint spacing_line_hint(const FailedRun& failed, const StudentCode& code);

/// Tells where the time of a program that did not end went, and whether it is stuck or only slow.
Hint time_hint(const FailedRun& failed, const StudentCode& code);

/// Measures, in any language, how a slow program's time grows with the input's size, beside the reference's.
Hint growth_hint(const FailedRun& failed, const StudentCode& code);

}  // namespace judge
