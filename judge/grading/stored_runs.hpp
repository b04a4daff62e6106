#pragma once

#include <optional>
#include <string>

#include "cache/table.hpp"
#include "grading/engine.hpp"
#include "model/result.hpp"

namespace judge {

/// What one built submission did on each test it has met on this machine. Safe to use from several threads.
class StoredRuns {
 public:
  StoredRuns(Engine& engine, const BuildPlan& plan);

  /// Known only once it has compiled.
  std::optional<std::string> compiler_output();
  void store_compiler_output(const std::string& output);

  /// Fills in all but the test's name and visibility. False if nothing is stored.
  bool find(const std::string& test_key, TestResult& result);

  /// Skips results that depend on the machine's state or load: a JE and an idle time-out.
  void store(const std::string& test_key, const TestResult& result);

 private:
  CacheTable table_;
};

}  // namespace judge
