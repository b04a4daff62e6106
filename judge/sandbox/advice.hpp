#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sandbox/isolation.hpp"

// What to tell a user about the isolations on this machine. docs/internals/security.md says the same at
// length.

namespace judge {

struct Remedy {
  std::string advice;
  std::string command;  ///< Empty where no one command does it.
};

/// Says how to enable an isolation that failed. `fault` comes from `isolation_fault`.
Remedy isolation_remedy(Isolation isolation, std::string_view fault);

/// What the isolation does not protect against on this machine, one sentence for each gap.
std::vector<std::string> isolation_gaps(Isolation isolation);

}  // namespace judge
