#include "grading/test_set.hpp"

#include "base/text.hpp"
#include "grading/answers.hpp"
#include "grading/test_data.hpp"
#include "grading/test_fingerprint.hpp"

namespace judge {
namespace {

std::vector<const Program*> programs_needed(const Problem& problem) {
  std::vector<const Program*> programs;
  const auto need = [&](const std::shared_ptr<const Program>& program) {
    if (program && !contains(programs, program.get())) programs.push_back(program.get());
  };
  for (const auto& test : problem.tests) {
    if (!test.step.runs) continue;
    if (test.step.run.generator) need(test.step.run.generator->program);
    if (!problem.trusts_stored_tests) {
      for (const auto& validator : test.step.run.validators) need(validator.program);
      if (!test.step.build) need(problem.reference);
    }
    if (const auto& checker = test.step.rules->checker) need(checker->command.program);
    if (const auto& interactor = test.step.rules->interactor) need(interactor->command.program);
  }
  return programs;
}

}  // namespace

TestSet::TestSet(Engine& engine, const Problem& problem)
    : programs_(engine, problem),
      data_(problem.tests.size()),
      keys_(data_.size()),
      unprepared_(data_.size()),
      first_faulty_(data_.size()) {
  for (const auto& test : problem.tests) {
    if (test.step.runs && !contains(recipes_, test.step.build.get())) {
      recipes_.push_back(test.step.build.get());
    }
  }
  if (recipes_.empty()) recipes_.push_back(nullptr);
}

std::vector<Preparation> TestSet::preparations() {
  std::vector<Preparation> preparations;
  for (const Program* program : programs_needed(programs_.problem())) {
    preparations.emplace_back([this, program](Job& job) { programs_.build_ahead(job, *program); });
  }
  for (std::size_t test = 0; test < data_.size(); ++test) {
    preparations.emplace_back([this, test](Job& job) { prepare(job, test); });
  }
  return preparations;
}

void TestSet::prepare(Job& job, std::size_t test) {
  std::unique_lock lock(mutex_);
  if (test < first_faulty_) {
    lock.unlock();
    std::optional<ToolFailure> fault;
    try {
      data_[test] = prepare_test(programs_, job, programs_.problem().tests[test]);
      keys_[test] = result_key(programs_, data_[test]);
    } catch (const ToolFailure& failure) {
      fault = failure;
    } catch (const std::exception& error) {
      fault.emplace(error.what(), error.what());
    }
    lock.lock();
    if (fault && test < first_faulty_) {
      first_faulty_ = test;
      fault_ = fault;
    }
  }
  if (--unprepared_ == 0) finished_.notify_all();
}

void TestSet::require_steady(Job& job, std::size_t test) {
  steady_.get(test, [&] {
    require_steady_answers({programs_, job, data_[test]});
    return true;
  });
}

std::optional<ToolFailure> TestSet::wait_for_fault() {
  std::unique_lock lock(mutex_);
  finished_.wait(lock, [&] { return unprepared_ == 0; });
  return fault_;
}

}  // namespace judge
