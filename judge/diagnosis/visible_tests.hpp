#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "diagnosis/trial_runs.hpp"

namespace judge {

struct VisibleTest {
  TestData data;
  Reach reach;            ///< That of the unedited submission.
  Duration usual_time{};  ///< What a mended program may be expected to take.

  const Step& step() const { return data.test->step; }
};

/// What an edit does to the visible tests, if it helps the failed one and harms none.
struct Effect {
  std::size_t failures = 0;  ///< The tests that still fail.
  std::size_t unhelped = 0;  ///< Those of them that get no further.
  bool mends_failed_test = true;

  auto rank() const { return std::pair(failures, unhelped); }  ///< The lower, the better.
};

/// The tests on which the edits of a submission are tried.
class VisibleTests {
 public:
  explicit VisibleTests(const FailedRun& failed);

  /// The failed test comes first. Then come those that passed, as they expose a lucky edit soonest.
  const std::vector<VisibleTest>& all() const { return tests_; }
  const VisibleTest& failed() const { return tests_.front(); }

  /// How many different answers all tests have, plus how many the failing ones have. The fewer there are, the
  /// more easily an edit meets them by luck.
  int variety() const { return variety_; }

  /// Nothing unless the edit helps at least half of the failing tests, or mends them all if it `must_mend`.
  std::optional<Effect> effect(bool must_mend, const std::function<Reach(const VisibleTest&)>& run) const;

 private:
  std::vector<VisibleTest> tests_;
  std::size_t failures_ = 0;
  int variety_ = 0;
};

}  // namespace judge
