#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "grading/aspect.hpp"

namespace judge {

using Preparation = std::function<void(Job&)>;

/// A problem's tests, which several jobs prepare while others already compile submissions.
class TestSet {
 public:
  TestSet(Engine& engine, const Problem& problem);

  ProblemPrograms& programs() { return programs_; }

  /// The builds that the tests need, each once. Null stands for the plain one.
  const std::vector<const Recipe*>& recipes() const { return recipes_; }

  /// The work of building the problem's programs, and then of preparing each test. None of it throws.
  std::vector<Preparation> preparations();

  /// Waits for all of that work, and returns the fault of the first test that could not be prepared.
  std::optional<ToolFailure> wait_for_fault();

  const TestData& data(std::size_t test) const { return data_[test]; }
  const std::string& key(std::size_t test) const { return keys_[test]; }

  /// Throws a ToolFailure if the reference's answers to the test vary. Each test is checked once.
  void require_steady(Job& job, std::size_t test);

 private:
  void prepare(Job& job, std::size_t test);

  ProblemPrograms programs_;
  std::vector<const Recipe*> recipes_;
  std::vector<TestData> data_;
  std::vector<std::string> keys_;
  OnceMap<bool, std::size_t> steady_;

  std::mutex mutex_;
  std::condition_variable finished_;
  std::size_t unprepared_;
  std::size_t first_faulty_;
  std::optional<ToolFailure> fault_;
};

}  // namespace judge
