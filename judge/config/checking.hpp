#pragma once

#include <memory>

#include "config/program_table.hpp"

namespace judge {

constexpr int most_allowed_passes = 1000;

/// What `compare` and `interactor` in a problem, a group or a test make of the checking that it inherits.
std::shared_ptr<const Checking> read_checking(const Yaml& map, std::shared_ptr<const Checking> inherited,
                                              ProgramTable& programs);

}  // namespace judge
