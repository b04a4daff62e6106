#pragma once

#include <mutex>
#include <vector>

#include "diagnosis/visible_tests.hpp"

namespace judge {

/// Tells an edit that mends a program from one that only fits the visible tests. It asks the reference about
/// further tests: the stress generator's inputs, and inputs or calls near the visible ones.
class SecondOpinion {
 public:
  SecondOpinion(const FailedRun& failed, const StudentCode& code, const VisibleTests& visible)
      : failed_(failed), code_(code), visible_(visible) {}

  /// Whether the edited program gets at least as far as the submission on each further test, and further on
  /// half of those that the submission fails. One that `mends_all` the visible tests must instead pass nearly
  /// all. Nothing if there is no reference, or too few tests could be made. Thread-safe.
  std::optional<bool> approves(Job& job, EditedBuilds& edited, bool mends_all);

 private:
  struct Trial {
    TestData data;
    Reach reach;  ///< That of the unedited submission.
  };

  std::vector<TestData> further_inputs(Job& job) const;
  std::vector<TestData> further_calls();
  std::vector<Trial> make_trials(Job& job);

  const FailedRun& failed_;
  const StudentCode& code_;
  const VisibleTests& visible_;
  std::mutex mutex_;
  std::vector<TestCase> calls_;
  std::optional<ProblemPrograms> programs_;   ///< These know builds by recipes that end with `calls_`.
  std::optional<std::vector<Trial>> trials_;  ///< Made when the first edit needs them.
};

}  // namespace judge
