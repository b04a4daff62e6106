#pragma once

#include <optional>
#include <string>

#include "cache/table.hpp"
#include "grading/problem_tools.hpp"
#include "model/result.hpp"

namespace judge {

/// Covers all of a test that can change a submission's result on it, and so not its name or its group.
std::string key_of_test(ProblemTools& tools, const TestData& data);

/// What one built submission did on each test it has met on this machine. Safe to use from several threads.
class StoredRuns {
 public:
  StoredRuns(Engine& engine, const BuildPlan& plan);

  /// Known only once it has compiled.
  std::optional<std::string> compiler_output();
  void store_compiler_output(const std::string& output);

  std::optional<TestResult> find(const std::string& test_key, const TestCase& test);

  /// Does not store what another day might not repeat.
  void store(const std::string& test_key, const TestResult& result);

 private:
  CacheTable table_;
};

}  // namespace judge
