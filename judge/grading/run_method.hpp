#pragma once

#include <optional>

#include "grading/aspect.hpp"
#include "grading/run_failure.hpp"

namespace judge {

/// One run of a submission. A multi-pass test has several.
struct Pass {
  RunResult run;
  std::optional<RunFailure> failure;  ///< A crash or an exceeded limit.
  Ruling ruling{.accepted = true};
  Blob output;                  ///< What the deciding aspect saw.
  Blob expected;                ///< What it wanted to see.
  std::vector<Message> doubts;  ///< These join the causes, if the test fails.
};

/// How a test runs a program. This base class starts it on its input and waits; other methods type at a
/// terminal, connect an interactor, or read a driver's report.
class RunMethod {
 public:
  virtual ~RunMethod() = default;

  /// Whether tests that differ only in their answers are all judged on one run of a submission.
  virtual bool serves_many_tests() const { return false; }

  /// Whether a process that stays can serve such tests. It cannot talk with a partner.
  virtual bool may_stay() const { return true; }

  /// Carries out a request, for a submission or the reference.
  virtual RunResult perform(Runner& runner, const RunRequest& request) const { return runner.run(request); }

  /// Runs the submission and says whether it crashed. The step's aspects then judge it, unless the pass
  /// already holds a rejection.
  virtual Pass run(const StepContext& context, const RunRequest& request, const Limits& limits) const {
    Pass pass{perform(context.job.submission, request)};
    pass.failure = failure_of_run(pass.run, limits, *context.language);
    return pass;
  }
};

const RunMethod& method_of(const Step& step);

}  // namespace judge
