#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/once_map.hpp"
#include "cache/cache.hpp"
#include "model/course.hpp"
#include "sandbox/runner.hpp"
#include "toolchain/build_plan.hpp"
#include "toolchain/executable.hpp"
#include "toolchain/installation.hpp"
#include "toolchain/java_archives.hpp"
#include "toolchain/precompiled.hpp"

namespace judge {

struct Build {
  std::optional<Executable> executable;  ///< Absent after a CE.
  std::string failure;                   ///< One line that says why.
  std::string compiler_output;           ///< Cut short, with the student's own file names.
};

/// Turns sources into executables, through the cache. Safe to use from several threads.
class Toolchain {
 public:
  /// With `rebuilds`, no submission's build and no failure that an earlier judge stored is used.
  Toolchain(const Course& course, Cache& cache, bool rebuilds = false)
      : course_(course), cache_(cache), rebuilds_(rebuilds) {}

  /// Throws a JudgeError that says what to install.
  const Installation& installation(const Language& language);

  /// Throws JudgeError if the language is not installed.
  BuildPlan plan(const Program& program, const BuildOptions& options);

  /// Announces the builds to come. Returns work that will speed them up, which the caller should start first.
  /// With `expects_edits`, that work may cost more than it saves before the files have been edited a few
  /// times.
  std::vector<RunnerWork> expect(Runner& runner, const std::vector<const BuildPlan*>& plans,
                                 bool expects_edits);

  /// Throws JudgeError, instead of giving a CE, if the compiler cannot even build the language's self-test.
  Build build(Runner& runner, const BuildPlan& plan);

  /// The language's self-test, built. Throws a JudgeError that says why it cannot be.
  const Executable& self_test(Runner& runner, const Language& language);

 private:
  Build compile_or_reuse(Runner& runner, const BuildPlan& plan, bool self_test_on_failure);
  std::optional<Blob> stored_build(const BuildPlan& plan);
  RunResult compile(Runner& runner, const BuildPlan& plan);
  RunResult run_project_build(Runner& runner, const BuildPlan& plan);
  RunResult run_compiler(Runner& runner, const BuildPlan& plan, const std::vector<std::string>& flags);
  const std::vector<SandboxFile>& harness_files(Runner& runner, const Harness& harness);
  std::string compiler_digest(const Language& language);
  PrecompiledHeaders* precompiled_headers(const BuildPlan& plan);

  const Course& course_;
  Cache& cache_;
  bool rebuilds_;
  OnceMap<bool> seen_;                            ///< By a build's key.
  OnceMap<std::vector<Language>> own_languages_;  ///< Kept here, since plans may outlive their problem.
  OnceMap<Installation> installations_;
  OnceMap<PrecompiledHeaders> precompiled_;
  JavaArchives java_archives_{cache_};
  OnceMap<Executable> self_tests_;
  OnceMap<std::vector<SandboxFile>> harnesses_;
};

}  // namespace judge
