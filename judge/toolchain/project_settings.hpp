#pragma once

#include <optional>

#include "toolchain/build_plan.hpp"

namespace judge {

/// A second way to compile what the plain command refused with `errors`: with the standard, edition and
/// macros that the hand-in's project files ask for. Nothing if that would change nothing. A
/// course's own flags are never overruled.
std::optional<BuildPlan> with_project_settings(const BuildPlan& plan, std::string_view errors);

}  // namespace judge
