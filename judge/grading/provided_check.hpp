#pragma once

#include <optional>
#include <string>

#include "grading/engine.hpp"
#include "model/problem.hpp"

namespace judge {

/// Compiles the problem's provided sources in that language without any submission, so that no student can
/// sway the answer. Says what is wrong if one has an error that no submission could mend.
std::optional<std::string> provided_fault(Engine& engine, Job& job, const Problem& problem,
                                          const Language& language);

}  // namespace judge
