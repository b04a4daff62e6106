#pragma once

#include <cstddef>
#include <vector>

#include "model/problem.hpp"
#include "model/result.hpp"

namespace judge {

/// Tells, from the failures so far and in whatever order they came, which tests cannot change the score.
class SkipRule {
 public:
  explicit SkipRule(const Problem& problem);

  void record(std::size_t test, Verdict verdict);
  bool skips(std::size_t test) const;

 private:
  const Problem* problem_;
  std::vector<bool> skipped_;
};

/// Given `result.tests`, one for each of the problem's tests, sets the groups, verdict, score and message.
/// A test that the skip rule covers becomes SKIP even if it ran, so that the job count changes nothing.
void score_result(const Problem& problem, Result& result);

/// The result of a submission that never ran: CE, JE or MISSING.
Result unjudged_result(const Problem& problem, Verdict verdict, std::string message);

}  // namespace judge
