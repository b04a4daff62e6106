#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <vector>

#include "authoring/verify/verify.hpp"

namespace judge {

/// The checks on a problem's tests and on its own programs. Each adds its outcome to `checks`.
class DataVerifier {
 public:
  DataVerifier(Engine& engine, const Problem& problem, OnProgress on_progress, std::vector<Check>& checks);

  /// Makes, validates and answers every test. False if submissions cannot be judged on them.
  bool check_tests();

  /// Checks that no run is given an answer, and that checkers, interactors and validators reject what they
  /// should. Call it only if `check_tests` passed.
  void check_judging();

  /// Runs the generators again once the clock's second has changed, to catch one that is seeded by the time.
  /// Call it last, so that it seldom has to wait.
  void check_generators_repeat();

  /// The same for the reference. Call it only if `check_tests` passed.
  void check_answers_repeat();

 private:
  using Complaint = std::optional<std::string>;
  using Examine = std::function<Complaint(Job&, TestData&)>;

  /// Examines the tests on all jobs, and adds one check. If `passed` is empty, the check is added only on a
  /// fault.
  bool examine(std::string name, const std::vector<TestData*>& tests, std::string passed, const Examine& one);

  std::vector<TestData*> tests_where(const std::function<bool(const TestCase&)>& is_wanted);
  std::string count_inputs(const std::vector<TestData*>& tests) const;
  bool check_inputs();
  bool check_answers();
  void check_repeats();
  void check_junk_is_rejected();
  Complaint why_junk_passes(Job& job, const TestData& data);
  void check_validator_tests(const std::string& folder);

  const Problem& problem_;
  ProblemPrograms programs_;
  OnProgress on_progress_;
  std::vector<Check>& checks_;
  std::vector<TestCase> stress_tests_;
  std::vector<TestData> data_;  ///< The problem's tests, and then `stress_tests_`.
  std::optional<std::chrono::system_clock::time_point> generated_at_;
};

}  // namespace judge
