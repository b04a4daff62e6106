#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "grading/test_data.hpp"
#include "model/result.hpp"

namespace judge {

struct Task {
  const Problem* problem = nullptr;
  const Program* submission = nullptr;
};

struct GradeOptions {
  bool fresh = false;             ///< Run every test, whatever results are stored.
  std::string first_test;         ///< The name of a test to run before the others.
  std::size_t more_evidence = 0;  ///< How many failed tests keep their evidence, besides the first.
  bool expects_edits = false;     ///< The submission will probably be edited and judged again.
  OnProgress on_progress;
  /// Shown each test's data at the end, unless its problem could not be prepared.
  std::function<void(const Problem&, const TestData&)> on_test_data;
  /// Told of each test as it ends, in any order; from any thread, but one call at a time.
  std::function<void(std::size_t task, const TestResult&)> on_test;
};

struct Graded {
  std::vector<Result> results;  ///< One for each task, with hidden tests not yet concealed.
  std::size_t tests_run = 0;
  std::size_t tests_reused = 0;  ///< From the cache.
};

/// Judges submissions on all jobs, identical ones once. Test results are stored as they come, so a run
/// that is cut short loses little. A fault of a problem or of the machine is a JE in the results it touches.
Graded grade(Engine& engine, const std::vector<Task>& tasks, const GradeOptions& options = {});

}  // namespace judge
