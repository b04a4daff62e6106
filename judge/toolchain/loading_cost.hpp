#pragma once

#include "toolchain/probes.hpp"

namespace judge {

/// Loading a large library can take most of a time limit, and no student can make it faster. So it is timed
/// alone, once for each machine. Nothing runs for a plan that uses no such library.
LoadingCost loading_cost(const BuildPlan& plan, const Installation& installation, Probes& probes,
                         Runner& runner);

}  // namespace judge
