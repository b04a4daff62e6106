#pragma once

#include "diagnosis/probe.hpp"

// Probes that watch a program at work. They say what they saw, and blame nothing.

namespace judge {

/// Whether the step compares the output with one answer, character by character or value by value.
bool has_one_answer(const Step& step);

/// Of a wrong answer: the line that printed its first wrong character, and what to print if that is spacing.
Hint printing_line_hint(const FailedRun& failed, const StudentCode& code);

/// The same, and conclusive, if only spacing or letter case is wrong. No other probe need look further then.
Hint spacing_line_hint(const FailedRun& failed, const StudentCode& code);

/// Of a program that did not end: where its time went, and whether it is stuck or only slow.
Hint time_hint(const FailedRun& failed, const StudentCode& code);

/// Of a slow program in any language: how its time grows with the input's size, beside the reference's.
Hint growth_hint(const FailedRun& failed, const StudentCode& code);

}  // namespace judge
