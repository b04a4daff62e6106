#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grading/aspect.hpp"
#include "model/result.hpp"

// What happens to text that is not UTF-8 when the course has not stated its encoding.

namespace judge {

/// Sources are compiled as UTF-8, so a right program cannot print an answer file that was saved in another
/// encoding. This is that answer as it is guessed to read, which counts as well as its bytes do. Nothing for
/// any other answer.
std::optional<std::string> guessed_answer(const TestData& data, const Blob& answer);

/// A sentence for each guess in reading problem.yaml and the reference, which the answers come from.
std::vector<std::string> guesses_in_problem(const Problem& problem);

/// A sentence for each guess, and for anything left out, that may have made the submission fail. None if it
/// did not fail.
std::vector<std::string> guesses_behind_failure(const Problem& problem, const Program& submission,
                                                const Result& result);

/// The first of a test's stored files that is text in an unknown encoding. Null if there is none.
const fs::path* file_of_unknown_encoding(const TestCase& test);

}  // namespace judge
