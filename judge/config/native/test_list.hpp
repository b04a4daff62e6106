#pragma once

#include <cstddef>
#include <vector>

#include "config/native/program_table.hpp"
#include "config/yaml/yaml.hpp"
#include "kinds/engine_for.hpp"
#include "model/problem.hpp"

namespace judge {

constexpr std::size_t most_tests = 20'000;
constexpr Bytes largest_test_file = 1 * GiB;
constexpr double most_points = 1e9;

/// Fills in a problem's groups, tests and points from the value of `tests`. Its folder, seed, reference,
/// default step and intended score must be set.
void read_tests(const Yaml& list, ProgramTable& programs, Problem& problem, const EngineFor& engine_for);

/// The path, if it can be test data. Throws InputError.
fs::path checked_test_file(const fs::path& path);

/// A folder in `extra_files` may hold all of a problem's tests. This takes every answer out of what a run is
/// given, and the files of hidden tests out of what a visible one is given. A test keeps each file that it
/// names. `entries` has the item of problem.yaml for each test.
void withhold_secret_files(std::vector<TestCase>& tests, const std::vector<Yaml>& entries);

}  // namespace judge
