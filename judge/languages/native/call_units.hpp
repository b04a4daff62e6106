#pragma once

#include <string>
#include <vector>

#include "kinds/call_targets.hpp"

namespace judge::native {

/// A translation unit of the driver's. It includes the files that its calls use, so that those need no header
/// and may be static.
struct CallUnit {
  std::string includes;
  std::string prototypes;  ///< Of the functions that its calls use from other units.
  std::vector<const Call*> calls;
};

/// One unit, and more only for files that define the same name. The included sources leave the plan's list.
std::vector<CallUnit> take_call_units(BuildPlan& plan, const std::vector<Call>& calls,
                                      const CallTargets& targets);

}  // namespace judge::native
