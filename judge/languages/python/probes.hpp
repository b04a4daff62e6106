#pragma once

#include "diagnosis/support.hpp"

namespace judge::python {

Instrument watcher(WatchFor purpose);

/// Python keeps its calls on the heap, so with the recursion limit lifted, endless recursion is a plain MLE.
/// Reruns such a test, and finds the call if unfinished calls fill the memory.
Hint recursion_hint(const FailedRun& failed, const StudentCode& code);

/// An uncaught exception, with the values on its line and the function that gave a None.
Hint crash_values_hint(const FailedRun& failed, const StudentCode& code);

/// For a wrong answer: a function that gave None, a result that was thrown away, or else the line that made a
/// call's wrong value.
Hint wrong_value_hint(const FailedRun& failed, const StudentCode& code);

}  // namespace judge::python
