#pragma once

#include <vector>

#include "config/yaml/yaml.hpp"
#include "model/problem.hpp"

namespace judge {

/// A folder in `extra_files` may hold all of a problem's tests. This takes every answer out of what a run is
/// given, and the files of hidden tests out of what a visible one is given. A test keeps each file that it
/// names. `entries` has the item of problem.yaml for each test.
void withhold_secret_files(std::vector<TestCase>& tests, const std::vector<Yaml>& entries);

}  // namespace judge
