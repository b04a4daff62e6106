#pragma once

#include <vector>

#include "model/result.hpp"

namespace judge {

/// Arranges what the probes found about one test, for reading from the top. Causes come before the line that
/// only showed the fault, and the findings on one line become one.
std::vector<Finding> as_one_story(std::vector<Finding> findings);

}  // namespace judge
