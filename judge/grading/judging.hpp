#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "grading/shared_runs.hpp"
#include "grading/skip_rule.hpp"
#include "grading/stored_runs.hpp"
#include "grading/test_set.hpp"

namespace judge {

/// One submission on its way from sources to a result. Several jobs may run its tests at once; the
/// scheduler's lock guards the calls that claim and record them. Whatever goes wrong is a JE of this
/// submission.
class Judging {
 public:
  Judging(TestSet& tests, const Program& submission, bool fresh);

  /// One for each build that the tests need.
  std::vector<const BuildPlan*> plans() const;

  /// See `BuildSupport::cost`.
  int build_cost() const { return build_cost_; }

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

  /// Also frees the sources and the binaries.
  Result finish(Job& job, std::size_t more_evidence);

 private:
  struct PlannedBuild {
    BuildPlan plan;
    std::optional<StoredRuns> stored;
    Message failure;  ///< Why it does not compile; empty if it does.
    bool is_secret = false;
    std::string staff_note;  ///< The compiler's own complaint, if that is secret.
    std::mutex mutex;
    std::optional<Build> build;
    SharedRuns runs;
  };

  const Problem& problem() const { return tests_.programs().problem(); }
  Engine& engine() const { return tests_.programs().engine(); }
  const Build& built(Job& job, PlannedBuild& planned);
  void compile(Job& job, PlannedBuild& planned);
  Outcome run_or_reuse(Job& job, std::size_t test);
  TestResult inspect(const TestCase& test) const;
  void add_compiler_output(const std::string& output);
  void pass_skipped_tests();

  TestSet& tests_;
  const Program& submission_;
  std::string subject_;  ///< For each CrashScope.
  bool fresh_;
  const Language* language_ = nullptr;  ///< Null if every build is refused, or no file is in a language.
  int build_cost_ = 0;
  std::map<const Recipe*, PlannedBuild> builds_;
  std::optional<Result> unjudged_;
  std::string compiler_output_;

  SkipRule skip_rule_;
  std::vector<std::size_t> unclaimed_;  ///< The next one is last.
  std::size_t running_ = 0;
  std::vector<TestResult> results_;
};

}  // namespace judge
