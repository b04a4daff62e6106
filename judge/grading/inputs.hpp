#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grading/problem_programs.hpp"

// Runs a problem's generators and validators. One that crashes or hangs is a ToolFailure.

namespace judge {

Blob generate_input(ProblemPrograms& programs, Job& job, const Command& generator, Reuse reuse = Reuse::No);

/// The first validator's complaint; nothing if all accept the input.
std::optional<std::string> why_invalid(ProblemPrograms& programs, Job& job,
                                       const std::vector<Command>& validators, const Blob& input,
                                       Reuse reuse = Reuse::No);

}  // namespace judge
