#include "authoring/verify/submissions.hpp"

#include <fmt/format.h>

#include "authoring/verify/expected_results.hpp"
#include "authoring/verify/time_limit.hpp"
#include "base/text.hpp"
#include "grading/builds.hpp"
#include "grading/grade.hpp"
#include "grading/scoring.hpp"

namespace judge {
namespace {

KnownSubmission reference_as_submission(const Problem& problem) {
  KnownSubmission reference;
  reference.name = "reference";
  reference.path = problem.reference->files.front().origin;
  reference.program = *problem.reference;
  reference.expectations.emplace_back().verdict = Verdict::AC;
  return reference;
}

/// Says why the reference cannot be judged as a submission. For example, its language may be one that
/// students may not use.
std::string why_reference_is_no_submission(Engine& engine, const Problem& problem) {
  const BuildPlan as_tool =
      engine.toolchain().plan(*problem.reference, {.provided = problem.provided, .is_submission = false});
  const BuildPlan as_submission = plan_submission(engine, problem, *problem.reference);
  return as_tool.refusal.empty() && !as_submission.refusal.empty() ? "not timed: " + as_submission.refusal
                                                                   : "";
}

Problem without_skipping(Problem problem) {
  for (auto& node : problem.score_tree) {
    node.stops_at_failure = false;
    node.prerequisites.clear();
  }
  return problem;
}

/// A copy of the problem that uses standard input and output instead of named files.
Problem without_files(Problem problem) {
  problem.input_file.clear();
  problem.output_file.clear();
  return problem;
}

Check check_submission(const Problem& problem, const KnownSubmission& known, const Result& result) {
  Check check{known.name, CheckStatus::Passed, "", {}, known.path};
  if (result.verdict == Verdict::JE)
    return {known.name, CheckStatus::Error, full_message(result), {}, known.path};
  Result scored = result;
  if (known.runs_every_test && result.verdict != Verdict::CE) score_result(problem, scored);
  std::vector<std::string> unmet;
  for (const auto& expectation : known.expectations) {
    for (auto& line : unmet_parts(expectation, scored, result.tests)) unmet.push_back(std::move(line));
  }
  if (unmet.empty()) {
    check.message = fmt::format("{}, {} of {}", verdict_code(scored.verdict),
                                format_score(scored.score.value_or(0)), format_score(scored.max_score));
    return check;
  }
  check.status = CheckStatus::Failed;
  check.message = join(unmet, "; ");
  if (const TestResult* failure = first_failure(result)) {
    check.details.push_back(
        fmt::format("{} on {}: {}", verdict_code(failure->verdict), failure->name, full_message(*failure)));
  } else if (!result.message.empty()) {
    check.details.push_back(full_message(result));
  }
  return check;
}

class SubmissionVerifier {
 public:
  SubmissionVerifier(Engine& engine, const Problem& problem, const VerifyOptions& options)
      : engine_(engine),
        problem_(problem),
        options_{.fresh = options.fresh, .on_progress = options.on_progress} {}

  void verify_reference(std::vector<Check>& checks) {
    const KnownSubmission reference = reference_as_submission(problem_);
    if (const auto reason = why_reference_is_no_submission(engine_, problem_); !reason.empty()) {
      checks.push_back({reference.name, CheckStatus::Skipped, reason});
      return;
    }
    Result result = judge_reference(problem_);
    if (result.verdict != Verdict::AC && !(problem_.input_file.empty() && problem_.output_file.empty())) {
      Result on_streams = judge_reference(without_files(problem_));
      if (on_streams.verdict == Verdict::AC) result = std::move(on_streams);
    }
    checks.push_back(check_submission(problem_, reference, result));
    if (result.verdict == Verdict::CE) checks.back().status = CheckStatus::Error;
    results_.push_back({reference.name, std::move(result)});
  }

  void verify_known(const std::vector<KnownSubmission>& submissions, std::vector<Check>& checks) {
    const Problem unskipped = without_skipping(problem_);
    std::vector<std::string> obstacles;
    std::vector<Task> tasks;
    for (const auto& known : submissions) {
      obstacles.push_back(why_not_judged(engine_, problem_, known));
      if (known.program && obstacles.back().empty()) {
        tasks.push_back({known.runs_every_test ? &unskipped : &problem_, &*known.program});
      }
    }
    auto graded = grade(engine_, tasks, options_).results;
    auto next = graded.begin();
    for (std::size_t index = 0; index < submissions.size(); ++index) {
      const KnownSubmission& known = submissions[index];
      if (!obstacles[index].empty()) {
        checks.push_back({known.name, CheckStatus::Skipped, obstacles[index], {}, known.path});
        continue;
      }
      Result result = known.program ? std::move(*next++) : unjudged_result(problem_, Verdict::MISSING, "");
      checks.push_back(check_submission(problem_, known, result));
      results_.push_back({known.name, std::move(result)});
    }
  }

  const std::vector<NamedResult>& results() const { return results_; }

 private:
  Result judge_reference(const Problem& problem) {
    return std::move(grade(engine_, {{&problem, problem.reference.get()}}, options_).results.front());
  }

  Engine& engine_;
  const Problem& problem_;
  GradeOptions options_;
  std::vector<NamedResult> results_;
};

}  // namespace

void verify_submissions(Engine& engine, const Problem& problem, const KnownSubmissions& known,
                        const VerifyOptions& options, Verification& verification) {
  auto& checks = verification.checks;
  SubmissionVerifier verifier(engine, problem, options);
  try {
    if (problem.reference && !problem.package) verifier.verify_reference(checks);
  } catch (const JudgeError& error) {
    checks.push_back({"reference", CheckStatus::Error, error.what()});
  }
  verifier.verify_known(known.submissions, checks);
  verification.margin = measure_margin(problem, engine.course(), verifier.results());
  if (verification.margin) {
    checks.push_back(check_margin(problem, *verification.margin));
  } else if (!problem.kit) {
    checks.push_back({"time limit", CheckStatus::Warning, "no accepted submission shows that it can be met"});
  }
}

}  // namespace judge
