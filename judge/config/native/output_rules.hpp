#pragma once

#include <memory>

#include "config/native/program_table.hpp"

namespace judge {

constexpr int most_allowed_passes = 1000;

/// What `compare` and `interactor` in a problem, a group or a test make of the checking that it inherits.
std::shared_ptr<const OutputRules> read_output_rules(const Yaml& map,
                                                     std::shared_ptr<const OutputRules> inherited,
                                                     ProgramTable& programs);

}  // namespace judge
