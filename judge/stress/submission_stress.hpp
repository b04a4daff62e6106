#pragma once

#include <optional>
#include <vector>

#include "stress/stress.hpp"

namespace judge {

/// What stressing one submission found.
struct SubmissionStress {
  const Problem* problem;
  std::optional<Result> compile_error;  ///< If this is set, nothing was tried.
  Stressed stressed;
  std::vector<Finding> findings;
  bool has_validator = false;  ///< Without one, the text of an input cannot be shrunk.
  bool has_expected_output = false;
  fs::path saved_input;  ///< Empty without --out.
};

/// Builds the submission, searches for a failing input, shrinks it and looks for the cause. The input is
/// written to `out` unless it is empty. `on_step` is told of the steps before and after the search. Throws
/// JudgeError.
SubmissionStress stress_submission(Engine& engine, const Problem& problem, const Program& submission,
                                   const StressOptions& options, const fs::path& out,
                                   const OnProgress& on_step);

}  // namespace judge
