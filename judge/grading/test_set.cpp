#include "grading/test_set.hpp"

#include "base/text.hpp"
#include "grading/stored_runs.hpp"
#include "grading/test_data.hpp"

namespace judge {
namespace {

std::vector<const Program*> programs_needed(const Problem& problem) {
  std::vector<const Program*> programs;
  const auto need = [&](const std::shared_ptr<const Program>& program) {
    if (program && !contains(programs, program.get())) programs.push_back(program.get());
  };
  for (const auto& test : problem.tests) {
    if (test.generator) need(test.generator->program);
    if (!problem.trusts_stored_tests) {
      for (const auto& validator : test.validators) need(validator.program);
      need(problem.reference);
    }
    if (!test.checking) continue;
    if (const auto& checker = test.checking->checker) need(checker->command.program);
    if (const auto& interactor = test.checking->interactor) need(interactor->command.program);
  }
  return programs;
}

}  // namespace

TestSet::TestSet(Engine& engine, const Problem& problem)
    : tools_(engine, problem),
      data_(problem.tests.size()),
      keys_(data_.size()),
      unprepared_(data_.size()),
      first_faulty_(data_.size()) {}

std::vector<Chore> TestSet::chores() {
  std::vector<Chore> chores;
  for (const Program* program : programs_needed(tools_.problem())) {
    chores.emplace_back([this, program](Job& job) { tools_.build_ahead(job, *program); });
  }
  for (std::size_t test = 0; test < data_.size(); ++test) {
    chores.emplace_back([this, test](Job& job) { prepare(job, test); });
  }
  return chores;
}

void TestSet::prepare(Job& job, std::size_t test) {
  std::unique_lock lock(mutex_);
  if (test < first_faulty_) {
    lock.unlock();
    std::optional<std::string> fault;
    try {
      data_[test] = prepare_test(tools_, job, tools_.problem().tests[test]);
      keys_[test] = key_of_test(tools_, data_[test]);
    } catch (const std::exception& error) {
      fault = error.what();
    }
    lock.lock();
    if (fault && test < first_faulty_) {
      first_faulty_ = test;
      fault_ = fault;
    }
  }
  if (--unprepared_ == 0) finished_.notify_all();
}

std::optional<std::string> TestSet::wait_for_fault() {
  std::unique_lock lock(mutex_);
  finished_.wait(lock, [&] { return unprepared_ == 0; });
  return fault_;
}

}  // namespace judge
