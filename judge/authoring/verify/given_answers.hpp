#pragma once

#include <span>

#include "authoring/verify/verify.hpp"

namespace judge {

/// Fails if a test would copy its own answer into the run's folder, or a visible test that of a hidden one.
/// Adds nothing if no run is given a file.
void check_given_files(const Problem& problem, std::span<const TestData> tests, std::vector<Check>& checks);

}  // namespace judge
