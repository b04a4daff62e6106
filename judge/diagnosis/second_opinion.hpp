#pragma once

#include <mutex>
#include <vector>

#include "diagnosis/probe.hpp"

namespace judge {

/// Tells an edit that mends a program from one that only fits the visible tests. It asks the reference about
/// further inputs: those of the stress generator, and those near the visible ones.
class SecondOpinion {
 public:
  /// `visible` holds the inputs of the visible tests whose steps are like the failed test's.
  SecondOpinion(const FailedRun& failed, std::vector<Blob> visible)
      : failed_(failed), visible_(std::move(visible)) {}

  /// Whether the edited program is right wherever the submission is. One that `mends_all` the visible tests
  /// must also be right on nearly all the other inputs. True if there is no reference to ask. Thread-safe.
  bool approves(Job& job, const Executable& edited, bool mends_all);

 private:
  struct Trial {
    TestData data;
    bool has_passed = false;  ///< The unedited submission did.
  };

  std::vector<Blob> further_inputs(Job& job) const;
  std::vector<Trial> make_trials(Job& job) const;
  bool passes(Job& job, const Executable& executable, const TestData& data) const;

  const FailedRun& failed_;
  std::vector<Blob> visible_;
  std::mutex mutex_;
  std::optional<std::vector<Trial>> trials_;  ///< Made when the first edit needs them.
};

}  // namespace judge
