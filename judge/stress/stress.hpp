#pragma once

#include <vector>

#include "stress/reduce.hpp"

namespace judge {

/// Throws an InputError that says why, if this problem cannot be stressed.
void require_stressable(const Problem& problem);

/// Finds the first input on which each submission fails. They share each input and its answer. Throws
/// JudgeError.
Searched first_failures(const Trials& trials, const std::vector<Executable>& submissions,
                        const StressOptions& options);

}  // namespace judge
