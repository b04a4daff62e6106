#pragma once

#include <functional>

#include "base/once_map.hpp"
#include "cache/cache.hpp"
#include "sandbox/runner.hpp"
#include "toolchain/build_plan.hpp"
#include "toolchain/executable.hpp"
#include "toolchain/installation.hpp"

namespace judge {

/// Finds out what a toolchain can do by trying it, once for each machine. Safe to use from several threads.
class Probes {
 public:
  /// `machine` covers all that a run depends on besides its program.
  Probes(Cache& cache, std::string machine) : cache_(cache), machine_(std::move(machine)) {}

  /// The message of the JudgeError that `attempt` throws, and empty if it throws none. Only a success is
  /// stored, because a failure may be an accident.
  std::string fault(const std::string& key, const std::function<void()>& attempt);

  /// What `attempt` returns, or nothing if it throws a JudgeError.
  std::string answer(const std::string& key, const std::function<std::string()>& attempt) {
    return outcome(key, attempt).answer;
  }

  /// Whether a condition holds in the preprocessor of a C or C++ compiler.
  bool holds(const std::string& condition, const Language& language, const Installation& installation,
             Runner& runner);

 private:
  struct Outcome {
    std::string answer;
    std::string fault;
  };

  const Outcome& outcome(const std::string& key, const std::function<std::string()>& attempt);

  Cache& cache_;
  std::string machine_;
  OnceMap<Outcome> outcomes_;
};

/// The plain build of a program of the judge's own, in one file.
BuildPlan plan_probe(const Language& language, std::string_view source);

/// Runs a request of a probe. Unless it ends with that code, throws a JudgeError that says why.
RunResult run_probe(Runner& runner, const RunRequest& request, int exit_code = 0);

/// Throws a JudgeError that says why it does not compile.
Executable build_probe(const BuildPlan& plan, const Installation& installation, Runner& runner);

/// The request that runs a built probe as a test is run.
RunRequest probe_request(const Executable& probe);

/// Builds a probe and runs it as a test is run. Throws a JudgeError that says why either failed.
RunResult build_and_run_probe(const BuildPlan& plan, const Installation& installation, Runner& runner,
                              int exit_code = 0);

}  // namespace judge
