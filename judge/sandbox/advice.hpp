#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sandbox/isolation.hpp"

// What to tell a user about the isolations on this machine. docs/security.md says the same at length.

namespace judge {

struct Remedy {
  std::string advice;
  std::string command;  ///< Empty where no one command does it.
};

/// How to get an isolation that failed with `fault`, from `isolation_fault`.
Remedy isolation_remedy(Isolation isolation, std::string_view fault);

/// What that isolation does not cover here, a sentence each.
std::vector<std::string> isolation_gaps(Isolation isolation);

}  // namespace judge
