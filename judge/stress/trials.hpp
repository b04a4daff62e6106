#pragma once

#include <optional>
#include <string>
#include <variant>

#include "grading/test_run.hpp"
#include "stress/schedule.hpp"

namespace judge {

/// An input on which a submission failed.
struct Failure {
  TestData data;
  TestRun run;
};

/// Why there is no input to try. It is never the submission's fault.
struct Unusable {
  std::string reason;
};

using Offer = std::variant<TestData, Unusable>;

/// Makes inputs that are not among a problem's tests, and tries submissions on them. Safe on several jobs.
class Trials {
 public:
  /// Builds the problem's programs, so that one that does not compile is a JudgeError here.
  explicit Trials(ProblemPrograms& programs);

  ProblemPrograms& programs() const { return programs_; }
  const Problem& problem() const { return programs_.problem(); }
  const std::vector<Command>& validators(const TestData& data) const;

  /// The generator's input, not yet validated or answered.
  Offer generate(Job& job, Draw draw) const;

  /// Validates an input and adds the reference's answer. Throws JudgeError if the reference fails.
  Offer answer(Job& job, TestData data) const;

  /// Returns nothing if the submission passes. Throws JudgeError if the reference would not pass either.
  std::optional<Failure> attempt(Job& job, const Executable& submission, const TestData& data) const;

  /// `attempt` with 1.5 times the time limit, because barely exceeding the limit is not a reliable failure.
  std::optional<Failure> attempt_with_margin(Job& job, const Executable& submission,
                                             const TestData& data) const;

  /// The generator's command for this draw, as the author would type it.
  std::string command_line(Draw draw) const;

 private:
  Command command(Draw draw) const;
  std::optional<Failure> if_failed(Job& job, const TestData& data, TestRun run) const;
  void hold_against_reference(Job& job, const TestData& data, TestRun& run) const;
  void check_reference(Job& job, const TestData& data) const;

  ProblemPrograms& programs_;
};

/// Whether two runs have the same verdict and cause or, for a crash, the same signal or exit code.
bool fail_alike(const TestRun& left, const TestRun& right);

}  // namespace judge
