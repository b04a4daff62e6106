#pragma once

#include <optional>
#include <vector>

#include "stress/reduce.hpp"

namespace judge {

/// Throws an InputError that says why, if this problem cannot be stressed.
void require_stressable(const Problem& problem);

/// Finds the first input on which each submission fails. They share each input and its answer. Throws
/// JudgeError.
Searched first_failures(const Trials& trials, const std::vector<Executable>& submissions,
                        const StressOptions& options);

/// What stressing one submission found.
struct SubmissionStress {
  const Problem* problem;
  std::optional<Result> compile_error;  ///< If this is set, nothing was tried.
  Coverage coverage;
  std::optional<Counterexample> found;
  std::vector<Finding> findings;
  bool has_validator = false;  ///< Without one, the text of an input cannot be shrunk.
  bool has_expected_output = false;
  fs::path saved_input;  ///< Empty without --out.
};

/// Builds the submission, searches for a failing input, shrinks it and looks for the cause. Throws
/// JudgeError.
SubmissionStress stress_submission(Engine& engine, const Problem& problem, const Program& submission,
                                   const StressOptions& options);

}  // namespace judge
