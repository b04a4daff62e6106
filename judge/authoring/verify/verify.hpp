#pragma once

#include <optional>
#include <string>
#include <vector>

#include "config/known_submissions.hpp"
#include "grading/grade.hpp"

namespace judge {

/// From best to worst. An error is a JE: the check could not be made.
enum class CheckStatus { Passed, Skipped, Warning, Failed, Error };

struct Check {
  std::string name;
  CheckStatus status = CheckStatus::Passed;
  std::string message;
  std::vector<std::string> details = {};  ///< One for each test or rule at fault.
  fs::path file = {};                     ///< Where to look; problem.yaml if empty.
  bool lists_all = false;                 ///< Whether reports show every detail, not just the first.
};

struct TimedSubmission {
  std::string name;
  Duration time{};           ///< The slowest test's time, before any time factor.
  bool was_stopped = false;  ///< The run was stopped, so `time` is a lower bound.
};

struct TimeMargin {
  Duration limit{};
  Duration suggested_limit{};
  TimedSubmission slowest_accepted;
  std::optional<TimedSubmission> fastest_too_slow;
};

/// An edit of the reference that every test passes.
struct Survivor {
  std::string file;
  int line = 0;
  std::string change;
  std::string generate;  ///< The generator's command for a test that would catch it, if one was found.
};

struct Mutants {
  std::size_t total = 0;  ///< The number of edited copies that compile.
  std::vector<Survivor> survivors;
};

struct Verification {
  const Problem* problem;
  std::vector<Check> checks;
  std::optional<TimeMargin> margin;
  std::optional<Mutants> mutants;
};

/// Checks a problem's tests and programs, and then that each known submission does what is expected of it.
/// Validators and the reference run on stored tests too.
Verification verify_problem(Engine& engine, const Problem& problem, const KnownSubmissions& known,
                            const GradeOptions& options);

CheckStatus worst_status(const std::vector<Check>& checks);

/// Runs every test on small faulty copies of the reference. Adds a check and `mutants` to the verification.
void check_mutants(Engine& engine, std::size_t most_mutants, const OnProgress& on_progress,
                   Verification& verification);

}  // namespace judge
