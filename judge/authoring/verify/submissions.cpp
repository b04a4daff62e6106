#include "authoring/verify/checks.hpp"

#include <fmt/format.h>

#include "authoring/verify/time_limit.hpp"
#include "base/text.hpp"
#include "grading/builds.hpp"
#include "grading/custom_grader.hpp"
#include "grading/grade.hpp"
#include "grading/scoring.hpp"

namespace judge {
namespace {

/// Says why the reference cannot be judged as a submission. For example, its language may be one that
/// students may not use.
std::string why_reference_is_no_submission(Engine& engine, const Problem& problem) {
  if (!problem.needs_language) return "";
  const BuildPlan as_tool = engine.toolchain().plan(
      *problem.reference, {.provided = problem.provided, .is_submission = false, .project = problem.project});
  const BuildPlan as_submission = plan_submission(engine, problem, *problem.reference);
  return !as_tool.refusal && as_submission.refusal ? "not timed: " + as_submission.refusal.text : "";
}

Problem without_skipping(Problem problem) {
  for (auto& node : problem.score_tree) {
    node.stops_at_failure = false;
    node.prerequisites.clear();
  }
  return problem;
}

Check check_submission(Engine& engine, const Problem& problem, const KnownSubmission& known,
                       const Result& result) {
  Check check{known.name, CheckStatus::Passed, "", {}, known.path};
  if (result.verdict == Verdict::JE) {
    return {known.name, CheckStatus::Error, full_message(result), {}, known.path};
  }
  Result scored = result;
  if (known.runs_every_test && result.verdict != Verdict::CE) {
    ProblemPrograms programs(engine, problem);
    score_with_graders(programs, engine.first_job(), scored);
  }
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

/// Returns nothing if the reference cannot be judged as a submission.
std::optional<Result> verify_reference(Engine& engine, const Problem& problem, const GradeOptions& options,
                                       std::vector<Check>& checks) {
  if (const auto reason = why_reference_is_no_submission(engine, problem); !reason.empty()) {
    checks.push_back({"reference", CheckStatus::Skipped, reason});
    return std::nullopt;
  }
  const auto judge_on = [&](const Problem& variant) {
    return grade(engine, {{&variant, problem.reference.get()}}, options).results.front();
  };
  Result result = judge_on(problem);
  if (result.verdict != Verdict::AC && !(problem.input_file.empty() && problem.output_file.empty())) {
    // The reference may use standard input and output where students must use named files.
    Problem without_files = problem;
    without_files.input_file = without_files.output_file = "";
    Result on_streams = judge_on(without_files);
    if (on_streams.verdict == Verdict::AC) result = std::move(on_streams);
  }
  const KnownSubmission reference{.name = "reference",
                                  .path = problem.reference->files.front().origin,
                                  .expectations = {{.verdict = Verdict::AC}}};
  checks.push_back(check_submission(engine, problem, reference, result));
  if (result.verdict == Verdict::CE) checks.back().status = CheckStatus::Error;
  return result;
}

void verify_known(Engine& engine, const Problem& problem, const std::vector<KnownSubmission>& submissions,
                  const GradeOptions& options, std::vector<Check>& checks,
                  std::vector<NamedResult>& results) {
  // An example submission is named after its mistake, so `required_files` does not apply to it.
  Problem any_names = problem;
  any_names.required_files.clear();
  const Problem unskipped = without_skipping(any_names);
  std::vector<std::string> obstacles;
  std::vector<Task> tasks;
  for (const auto& known : submissions) {
    obstacles.push_back(why_not_judged(engine, problem, known));
    if (known.program && obstacles.back().empty()) {
      tasks.push_back({known.runs_every_test ? &unskipped : &any_names, &*known.program});
    }
  }
  auto graded = grade(engine, tasks, options).results;
  auto next = graded.begin();
  for (std::size_t index = 0; index < submissions.size(); ++index) {
    const KnownSubmission& known = submissions[index];
    if (!obstacles[index].empty()) {
      checks.push_back({known.name, CheckStatus::Skipped, obstacles[index], {}, known.path});
      continue;
    }
    Result result = known.program ? std::move(*next++) : unjudged_result(problem, Verdict::MISSING);
    checks.push_back(check_submission(engine, problem, known, result));
    // A submission that was meant to fail must not raise the suggested time limit by passing.
    if (result.verdict == Verdict::AC && checks.back().status == CheckStatus::Failed) continue;
    results.push_back({known.name, std::move(result)});
  }
}

std::string verdict_list(const std::vector<Verdict>& verdicts) {
  return join(list_of(verdicts, [](Verdict one) { return std::string(verdict_code(one)); }), " or ");
}

double score_within(const std::string& pattern, const Result& result) {
  if (pattern.empty() || pattern == "secret") return result.score.value_or(0);
  double sum = 0;
  for (const auto& group : result.groups) {
    sum += pattern_covers(pattern, group.name) ? group.score.value_or(0) : 0;
  }
  return round_score(sum);
}

void check_test_verdicts(const ExpectedResult& expectation, const std::vector<TestResult>& tests,
                         std::vector<std::string>& unmet) {
  const auto& [pattern, verdict, permitted, required, score] = expectation;
  const TestResult* forbidden = nullptr;
  bool has_required = required.empty();
  for (const auto& test : tests) {
    if (test.verdict == Verdict::SKIP || (!pattern.empty() && !pattern_covers(pattern, test.name))) continue;
    has_required |= contains(required, test.verdict);
    if (forbidden == nullptr && !permitted.empty() && !contains(permitted, test.verdict)) forbidden = &test;
  }
  if (forbidden != nullptr) {
    unmet.push_back(fmt::format("expected only {}, got {} on {}", verdict_list(permitted),
                                verdict_code(forbidden->verdict), forbidden->name));
  }
  if (!has_required) {
    unmet.push_back(fmt::format("expected {} on some test{}", verdict_list(required),
                                pattern.empty() ? "" : " of " + pattern));
  }
}

}  // namespace

void verify_submissions(Engine& engine, const KnownSubmissions& known, const GradeOptions& options,
                        Verification& verification) {
  const Problem& problem = *verification.problem;
  auto& checks = verification.checks;
  std::vector<NamedResult> results;
  try {
    const bool has_own_reference = problem.reference && !problem.package;
    auto result = has_own_reference ? verify_reference(engine, problem, options, checks) : std::nullopt;
    if (result) results.push_back({"reference", std::move(*result)});
  } catch (const JudgeError& error) {
    checks.push_back({"reference", CheckStatus::Error, error.what()});
  }
  verify_known(engine, problem, known.submissions, options, checks, results);
  verification.margin = measure_margin(problem, engine.course(), results);
  if (verification.margin) {
    checks.push_back(check_margin(problem, *verification.margin));
  } else if (!problem.kit) {
    checks.push_back({"time limit", CheckStatus::Warning, "no accepted submission shows that it can be met"});
  }
}

std::vector<std::string> unmet_parts(const ExpectedResult& expectation, const Result& scored,
                                     const std::vector<TestResult>& tests) {
  std::vector<std::string> unmet;
  if (expectation.verdict && *expectation.verdict != scored.verdict) {
    unmet.push_back(
        fmt::format("expected {}, got {}", verdict_code(*expectation.verdict), verdict_code(scored.verdict)));
  }
  if (!expectation.verdict && scored.verdict == Verdict::CE) return {"it does not compile"};
  check_test_verdicts(expectation, tests, unmet);
  if (!expectation.score) return unmet;
  const double score = score_within(expectation.tests, scored);
  const double least = round_score(expectation.score->least);
  const double most = round_score(expectation.score->most);
  if (score < least || score > most) {
    unmet.push_back(
        fmt::format("expected {} points{}, got {}",
                    least == most ? format_score(least) : format_score(least) + " to " + format_score(most),
                    expectation.tests.empty() ? "" : " for " + expectation.tests, format_score(score)));
  }
  return unmet;
}

}  // namespace judge
