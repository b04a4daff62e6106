#include "grading/judging.hpp"
#include "grading/denials.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/crash_scope.hpp"
#include "base/text.hpp"
#include "grading/builds.hpp"
#include "grading/custom_grader.hpp"
#include "grading/provided_check.hpp"
#include "grading/scoring.hpp"
#include "grading/wording.hpp"
#include "toolchain/build_support.hpp"

namespace judge {
namespace {

/// Drops the evidence of later failures, which would take too much memory in a class of thousands.
void keep_first_evidence(Result& result, std::size_t more) {
  const TestResult* first = first_failure(result);
  const TestResult* first_visible = first_visible_failure(result);
  for (auto& test : result.tests) {
    if (&test == first || &test == first_visible || !test.evidence) continue;
    if (more > 0 && is_failure(test.verdict)) {
      --more;
    } else {
      test.evidence.reset();
    }
  }
}

}  // namespace

Judging::Judging(TestSet& tests, const Program& submission, bool fresh)
    : tests_(tests),
      submission_(submission),
      subject_(fmt::format("judging {} {}", problem().id, submission.label)),
      fresh_(fresh),
      skip_rule_(problem()) {
  try {
    const CrashScope scope(subject_);
    for (const Recipe* recipe : tests_.recipes()) {
      PlannedBuild& planned = builds_[recipe];
      planned.is_secret = recipe != nullptr && recipe->is_secret;
      planned.plan = plan_submission(engine(), problem(), submission, recipe);
      // Headers alone have a language only in the builds that include them.
      if (language_ == nullptr) language_ = planned.plan.language_of_code();
    }
    const BuildPlan& first = builds_.at(tests_.recipes().front()).plan;
    if (first.language != nullptr) build_cost_ = builds_of(*first.language).cost(first);
  } catch (const std::exception& error) {
    builds_.clear();
    unjudged_ = unjudged_result(problem(), Verdict::JE, cause::judge_error(error.what()));
  }
}

std::vector<const BuildPlan*> Judging::plans() const {
  std::vector<const BuildPlan*> all;
  all.reserve(builds_.size());
  for (const auto& [recipe, planned] : builds_) all.push_back(&planned.plan);
  return all;
}

const Build& Judging::built(Job& job, PlannedBuild& planned) {
  const std::lock_guard lock(planned.mutex);
  if (!planned.build) planned.build = engine().toolchain().build(job.tools, planned.plan);
  return *planned.build;
}

void Judging::compile(Job& job, PlannedBuild& planned) {
  if (!planned.plan.refusal) planned.stored.emplace(engine(), planned.plan);
  // If every result is stored, the binary is never needed.
  if (const auto output = planned.stored && !fresh_ ? planned.stored->compiler_output() : std::nullopt) {
    if (!planned.is_secret) add_compiler_output(*output);
    return;
  }
  const Build& build = built(job, planned);
  if (!build.executable && !planned.plan.refusal && planned.plan.language_of_code() != nullptr) {
    if (const auto fault = provided_fault(engine(), job, problem(), *planned.plan.language_of_code())) {
      throw JudgeError(*fault);
    }
  }
  if (!planned.is_secret) add_compiler_output(build.compiler_output);
  planned.failure = build.failure;
  if (build.executable) planned.stored->store_compiler_output(build.compiler_output);
  if (!planned.is_secret || build.executable || planned.plan.refusal) return;
  const Build alone = build_without_tests(engine(), job, problem(), submission_);
  add_compiler_output(alone.compiler_output);
  planned.failure = alone.failure;
  if (!alone.executable) return;
  planned.staff_note = build.failure.text;
  planned.failure = cause::misfit_for_hidden_tests;
}

/// Several builds of one submission often print the same messages, so each text is added once.
void Judging::add_compiler_output(const std::string& output) {
  if (!has_text(compiler_output_, output)) compiler_output_ += output;
}

void Judging::begin(Job& job, const std::string& first_test) {
  const auto& tests = problem().tests;
  const auto runs = [](const TestCase& test) { return test.step.runs; };
  const auto inspects = [](const TestCase& test) { return !test.step.runs && !test.step.manual; };
  const bool is_refused = std::ranges::all_of(plans(), [](const BuildPlan* plan) { return !!plan->refusal; });
  try {
    const CrashScope scope(subject_);
    if (!unjudged_ && (tests.empty() || is_refused || std::ranges::any_of(tests, runs))) {
      for (const Recipe* recipe : tests_.recipes()) compile(job, builds_.at(recipe));
    }
  } catch (const std::exception& error) {
    unjudged_ = unjudged_result(problem(), Verdict::JE, cause::judge_error(error.what()));
  }
  // A build that fails costs only its own tests, unless there is no other.
  if (std::ranges::none_of(builds_, [](const auto& build) { return !build.second.failure; }) &&
      (is_refused || std::ranges::none_of(tests, inspects)) && !unjudged_) {
    const PlannedBuild& first = builds_.at(tests_.recipes().front());
    unjudged_ = unjudged_result(problem(), Verdict::CE, first.failure);
    unjudged_->staff_note = first.staff_note;
  }
  if (const auto fault = tests_.wait_for_fault()) {
    unjudged_ = unjudged_result(problem(), Verdict::JE, cause::judge_error(fault->message));
    unjudged_->staff_note = fault->staff_note;
  }
  if (unjudged_) return;
  results_.reserve(tests.size());
  for (std::size_t test = tests.size(); test > 0; --test) {
    if (!tests[test - 1].step.manual) unclaimed_.push_back(test - 1);
  }
  std::stable_partition(unclaimed_.begin(), unclaimed_.end(),
                        [&](std::size_t test) { return tests[test].name != first_test; });
}

void Judging::pass_skipped_tests() {
  while (!unclaimed_.empty() && skip_rule_.skips(unclaimed_.back())) unclaimed_.pop_back();
}

std::optional<std::size_t> Judging::claim_test() {
  pass_skipped_tests();
  if (unclaimed_.empty()) return std::nullopt;
  const std::size_t test = unclaimed_.back();
  unclaimed_.pop_back();
  ++running_;
  return test;
}

TestResult Judging::inspect(const TestCase& test) const {
  TestResult result;
  for (const Expectation& expectation : test.step.expect) {
    result =
        expectation.aspect->inspect(problem(), submission_, language_ != nullptr ? *language_ : Language());
    if (result.verdict != Verdict::AC) break;
  }
  result.name = test.name;
  result.hidden = test.hidden;
  return result;
}

Judging::Outcome Judging::run_or_reuse(Job& job, std::size_t test) {
  const TestCase& description = problem().tests[test];
  PlannedBuild& planned = builds_.at(description.step.build.get());
  TestResult result{.name = description.name, .verdict = Verdict::CE, .hidden = description.hidden};
  add_cause(result, planned.failure);
  result.staff_note = planned.staff_note;
  if (planned.failure) return {result};
  if (!fresh_ && planned.stored->find(tests_.key(test), result)) return {std::move(result), true};
  const Build& build = built(job, planned);
  if (!build.executable) {
    throw JudgeError("a source that compiled before no longer does: " + build.failure.text);
  }
  result = planned.runs.judge(tests_.programs(), job, *build.executable, tests_.data(test));
  if (result.verdict == Verdict::WA) tests_.require_steady(job, test);
  for (const Expectation& expectation : description.step.expect) {
    if (result.verdict != Verdict::AC) break;
    expectation.aspect->check_again(
        {tests_.programs(), job, tests_.data(test), {}, build.executable->language}, submission_, result);
  }
  // A doubt may concern only the tests that fail for one kind of cause.
  const std::string_view kind = build.doubt.value("only_with");
  if (result.verdict != Verdict::AC &&
      (kind.empty() || std::ranges::count(result.causes, kind, &Message::kind) > 0)) {
    add_cause(result, build.doubt);
  }
  drop_harmless_denial(result, submission_);
  planned.stored->store(tests_.key(test), result);
  return {std::move(result)};
}

Judging::Outcome Judging::run(Job& job, std::size_t test) {
  const TestCase& description = problem().tests[test];
  try {
    const CrashScope scope(subject_);
    return description.step.runs ? run_or_reuse(job, test) : Outcome{inspect(description)};
  } catch (const std::exception& error) {
    const ToolFailure fault = fault_on_test(error, description);
    TestResult result{.name = description.name,
                      .verdict = Verdict::JE,
                      .hidden = description.hidden,
                      .staff_note = fault.staff_note};
    add_cause(result, cause::judge_error(fault.message));
    return {result};
  }
}

void Judging::record(std::size_t test, TestResult result) {
  skip_rule_.record(test, result.verdict);
  results_.push_back(std::move(result));
  --running_;
}

bool Judging::is_complete() {
  pass_skipped_tests();
  return unclaimed_.empty() && running_ == 0;
}

Result Judging::finish(Job& job, std::size_t more_evidence) {
  Result result = unjudged_ ? std::move(*unjudged_) : Result{.tests = std::move(results_)};
  try {
    const CrashScope scope(subject_);
    if (!unjudged_) score_with_graders(tests_.programs(), job, result);
  } catch (const std::exception& error) {
    result = unjudged_result(problem(), Verdict::JE, cause::judge_error(error.what()));
  }
  keep_first_evidence(result, more_evidence);
  if (language_ != nullptr) {
    result.language = language_->id;
    result.support = language_->support;
  }
  result.isolation = isolation_name(engine().isolation());
  result.compiler_output = std::move(compiler_output_);
  builds_.clear();
  unclaimed_.shrink_to_fit();
  return result;
}

}  // namespace judge
