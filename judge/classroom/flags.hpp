#pragma once

#include <vector>

#include "model/class_result.hpp"

// A flag means that a person should act, so a student has at most one for each problem.

namespace judge {

/// Decides which of a student's notes stay flags, and holds the scores that a doubt may have lowered.
/// `doubts` has those about each result, and `open_question` is as in HandIn.
void settle_flags(StudentResult& student, const std::vector<std::vector<Message>>& doubts,
                  const Message& open_question);

}  // namespace judge
