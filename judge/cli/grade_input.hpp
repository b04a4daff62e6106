#pragma once

#include <vector>

#include "cli/workspace.hpp"
#include "intake/class_intake.hpp"

namespace judge {

/// What `read_class` needs to know of the course, to find hand-ins for these problems.
IntakeOptions intake_options(const Workspace& workspace, const std::vector<Problem>& problems);

}  // namespace judge
