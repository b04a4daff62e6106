#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "grading/problem_tools.hpp"

namespace judge {

using Chore = std::function<void(Job&)>;

/// A problem's tests, which several jobs prepare while others already compile submissions.
class TestSet {
 public:
  TestSet(Engine& engine, const Problem& problem);

  ProblemTools& tools() { return tools_; }

  /// Building the problem's programs, and then a chore a test. None throws.
  std::vector<Chore> chores();

  /// Waits until all chores are done. Nothing if every test is ready, else the fault of the first that is
  /// not.
  std::optional<std::string> wait_for_fault();

  const TestData& data(std::size_t test) const { return data_[test]; }
  const std::string& key(std::size_t test) const { return keys_[test]; }

 private:
  void prepare(Job& job, std::size_t test);

  ProblemTools tools_;
  std::vector<TestData> data_;
  std::vector<std::string> keys_;

  std::mutex mutex_;
  std::condition_variable finished_;
  std::size_t unprepared_;
  std::size_t first_faulty_;
  std::optional<std::string> fault_;
};

}  // namespace judge
