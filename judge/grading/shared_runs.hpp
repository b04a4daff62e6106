#pragma once

#include <map>
#include <string>

#include "base/once_map.hpp"
#include "grading/test_run.hpp"

// One run can serve several tests in two ways. A suite's run decides all its tests. A joint run only spares
// the tests that pass in it a run of their own.

namespace judge {

/// A test that is first run together with others, as the cases of a unit file are.
class JointTest {
 public:
  /// By `member`. A test that the run did not settle has no result.
  using Results = std::map<std::string, TestResult>;

  virtual ~JointTest() = default;

  /// A digest of the tests that run together and of what they are given. Hidden and visible ones never do.
  virtual const std::string& company() const = 0;

  /// This test's name among them.
  virtual const std::string& member() const = 0;

  /// Runs them all, within the limits of a request for this test alone.
  virtual Results run_jointly(Runner& runner, const Language& language, RunRequest request,
                              const Course& course) const = 0;
};

/// The runs of one program that several tests share. Safe to use from several threads.
class SharedRuns {
 public:
  /// Judges a submission on one test, as `run_test` does. Throws JudgeError.
  TestResult judge(ProblemPrograms& programs, Job& job, const Executable& executable, const TestData& data);

  /// What a test did in its joint run, which is made with `request` if need be. Null if it has no such run,
  /// or that did not settle it.
  const TestResult* joint_result(const StepContext& context, Runner& runner,
                                 const std::function<RunRequest()>& request);

 private:
  OnceMap<TestRun> of_suites_;
  OnceMap<JointTest::Results> joint_;
};

/// Says that a test passed alone after it had failed in its joint run. Empty if none did.
Message note_on_shared_state(const Result& result);

}  // namespace judge
