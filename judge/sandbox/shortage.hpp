#pragma once

#include "sandbox/run.hpp"

// A machine that is short of processes, memory or descriptors makes correct programs fail. A program can
// print any complaint that it likes, so a complaint counts only if the machine really has such a limit.

namespace judge {

/// Whether the run's messages say that it could not get a process, memory or a descriptor.
bool complains_of_shortage(const RunResult& run);

/// Call this for a run that failed. Throws a JudgeError if the machine may be the cause: the run complains of
/// something that the machine lacks.
void refuse_reported_shortage(const RunResult& run);

/// The same for a submission, which may fail without a word. It also throws if the machine cannot give what
/// `limits` promise.
void refuse_shortage(const RunResult& run, const RunLimits& limits);

}  // namespace judge
