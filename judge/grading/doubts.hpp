#pragma once

#include <vector>

#include "grading/grade.hpp"
#include "model/program.hpp"

// A doubt is a reason why a failure may not be the student's fault. One that has a remedy holds the score.

namespace judge {

/// Why a failed program may still be right: the doubts among its causes, an unknown encoding, a tool that is
/// too old, the wrong file started, a library or a file that is not here, or something that a plain machine
/// forgives. None quotes a hidden test. Empty if the program did not fail.
std::vector<Message> doubts_about(const Problem& problem, const Program& submission, const Result& result,
                                  const std::vector<Language>& languages);

/// Whether such a doubt is about a file that could have been handed in.
bool misses_a_file(const Message& doubt);

/// Adds a doubt to the causes of each failed test whose text is in an unknown encoding. `results` holds one
/// result for each task.
void doubt_unreadable_tests(const std::vector<Task>& tasks, std::vector<Result>& results);

/// Whether the tests gave less than they can. A result without a score has lost nothing.
bool lost_points(const Result& result);

/// Moves the score to `automatic_score`, where it waits for a person. A result without a score stays as it
/// is.
void hold_score(Result& result);

}  // namespace judge
