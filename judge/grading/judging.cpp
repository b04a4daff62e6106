#include "grading/judging.hpp"

#include <algorithm>

#include "grading/test_run.hpp"

namespace judge {
namespace {

/// A class of thousands cannot afford the evidence of every failed test.
void keep_first_evidence(Result& result) {
  const TestResult* first = first_failure(result);
  const TestResult* first_visible = first_visible_failure(result);
  for (auto& test : result.tests) {
    if (&test != first && &test != first_visible) test.evidence.reset();
  }
}

}  // namespace

Judging::Judging(TestSet& tests, const Program& submission, bool fresh)
    : tests_(tests), fresh_(fresh), skip_rule_(problem()) {
  try {
    plan_ = tests_.tools().engine().toolchain().plan(submission, {.provided = problem().provided});
  } catch (const JudgeError& error) {
    unjudged_ = unjudged_result(problem(), Verdict::JE, error.what());
  }
}

const Build& Judging::build(Job& job) {
  const std::lock_guard lock(build_mutex_);
  if (!build_) build_ = tests_.tools().engine().toolchain().build(job.tools, plan_);
  return *build_;
}

void Judging::begin(Job& job, const std::string& first_test) {
  try {
    if (!unjudged_ && plan_.refusal.empty()) {
      stored_ = std::make_unique<StoredRuns>(tests_.tools().engine(), plan_);
    }
    // Where every result is stored, the binary is never needed.
    if (const auto output = stored_ && !fresh_ ? stored_->compiler_output() : std::nullopt) {
      compiler_output_ = *output;
    } else if (!unjudged_) {
      const Build& built = build(job);
      compiler_output_ = built.compiler_output;
      if (built.executable) stored_->store_compiler_output(compiler_output_);
      if (!built.executable) unjudged_ = unjudged_result(problem(), Verdict::CE, built.failure);
    }
  } catch (const std::exception& error) {
    unjudged_ = unjudged_result(problem(), Verdict::JE, error.what());
  }
  if (const auto fault = tests_.wait_for_fault()) unjudged_ = unjudged_result(problem(), Verdict::JE, *fault);
  if (unjudged_) return;

  const auto& tests = problem().tests;
  results_.reserve(tests.size());
  for (const auto& test : tests) results_.push_back({.name = test.name, .hidden = test.hidden});
  for (std::size_t test = tests.size(); test > 0; --test) unclaimed_.push_back(test - 1);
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

Judging::Outcome Judging::run(Job& job, std::size_t test) {
  const TestCase& description = problem().tests[test];
  try {
    if (auto stored = fresh_ ? std::nullopt : stored_->find(tests_.key(test), description)) {
      return {std::move(*stored), true};
    }
    const Build& built = build(job);
    if (!built.executable) throw JudgeError("a source that compiled before no longer does: " + built.failure);
    TestResult result = run_test(tests_.tools(), job, *built.executable, tests_.data(test)).result;
    stored_->store(tests_.key(test), result);
    return {std::move(result)};
  } catch (const std::exception& error) {
    return {{.name = description.name,
             .verdict = Verdict::JE,
             .hidden = description.hidden,
             .message = describe_fault(error, description)}};
  }
}

void Judging::record(std::size_t test, TestResult result) {
  skip_rule_.record(test, result.verdict);
  results_[test] = std::move(result);
  --running_;
}

bool Judging::is_complete() {
  pass_skipped_tests();
  return unclaimed_.empty() && running_ == 0;
}

Result Judging::finish() {
  Result result =
      unjudged_ ? std::move(*unjudged_) : Result{.problem = problem().id, .tests = std::move(results_)};
  if (!unjudged_) score_result(problem(), result);
  keep_first_evidence(result);
  if (plan_.language != nullptr) {
    result.language = plan_.language->id;
    result.family = plan_.language->family;
  }
  result.isolation = isolation_name(tests_.tools().engine().isolation());
  result.compiler_output = std::move(compiler_output_);
  stored_.reset();
  build_.reset();
  plan_ = {};
  unclaimed_.shrink_to_fit();
  return result;
}

}  // namespace judge
