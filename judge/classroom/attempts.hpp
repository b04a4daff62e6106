#pragma once

#include <vector>

#include "classroom/lateness.hpp"

// Which of a student's attempts counts. An attempt counts as a whole, with its own late penalty.

namespace judge {

/// A student's work as of one attempt.
struct GradedAttempt {
  HandIn hand_in;
  Lateness lateness;
  StudentResult result;
  std::vector<std::vector<Message>> doubts;  ///< About each result.
};

/// The hand-in as of each attempt that the policy may count, from the last to the first.
std::vector<HandIn> attempts_to_grade(HandIn last, const Policy& policy);

/// The result of the attempt that earns most, with its flags and totals. Of equal ones, the latest counts.
StudentResult counted_result(std::vector<GradedAttempt> attempts, const std::vector<ProblemSummary>& problems,
                             const Policy& policy);

}  // namespace judge
