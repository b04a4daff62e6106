#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "grading/scoring.hpp"
#include "grading/stored_runs.hpp"
#include "grading/test_set.hpp"

namespace judge {

/// One submission on its way from sources to a result. Several jobs may run its tests at once; the
/// scheduler's lock guards the calls that claim and record them.
class Judging {
 public:
  Judging(TestSet& tests, const Program& submission, bool fresh);

  const BuildPlan& plan() const { return plan_; }

  /// Compiles, and waits for the tests to be ready.
  void begin(Job& job, const std::string& first_test);

  /// The next test that could still change the score.
  std::optional<std::size_t> claim_test();

  struct Outcome {
    TestResult result;
    bool reused = false;
  };

  Outcome run(Job& job, std::size_t test);
  void record(std::size_t test, TestResult result);

  /// Whether every claimed test is recorded, and none is left to claim.
  bool is_complete();

  /// Also lets go of the sources and the binary.
  Result finish();

 private:
  const Problem& problem() const { return tests_.tools().problem(); }
  const Build& build(Job& job);
  void pass_skipped_tests();

  TestSet& tests_;
  bool fresh_;
  BuildPlan plan_;
  std::optional<Result> unjudged_;
  std::string compiler_output_;
  std::unique_ptr<StoredRuns> stored_;
  std::mutex build_mutex_;
  std::optional<Build> build_;

  SkipRule skip_rule_;
  std::vector<std::size_t> unclaimed_;  ///< The next one last.
  std::size_t running_ = 0;
  std::vector<TestResult> results_;
};

}  // namespace judge
