#pragma once

#include "config/native/program_table.hpp"

namespace judge {

constexpr int most_allowed_passes = 1000;

/// Applies `compare` and `interactor` of a problem, a group or a test to the step that it inherits.
void apply_output_rules(const Yaml& map, ProgramTable& programs, Step& step);

}  // namespace judge
