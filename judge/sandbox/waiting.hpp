#pragma once

#include <sys/types.h>

#include <vector>

#include "base/units.hpp"

namespace judge {

enum class Waiting {
  No,
  Yes,
  Hidden,  ///< The kernel does not show what the processes are doing.
};

/// Whether the processes have read all that was typed at their terminal, and can do nothing until more is.
Waiting waits_for_terminal(const std::vector<pid_t>& processes, int terminal, Duration wall_limit);

}  // namespace judge
