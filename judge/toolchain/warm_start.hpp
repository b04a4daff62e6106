#pragma once

#include <memory>

#include "toolchain/build_plan.hpp"
#include "toolchain/executable.hpp"

namespace judge {

/// How the executable's runs can be forked from a started interpreter. Null if its language has no such way.
std::shared_ptr<const WarmStart> warm_start_of(const BuildPlan& plan, const Executable& executable);

}  // namespace judge
