#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/once_map.hpp"
#include "cache/cache.hpp"
#include "model/course.hpp"
#include "sandbox/isolation.hpp"
#include "sandbox/runner.hpp"
#include "toolchain/build_plan.hpp"
#include "toolchain/executable.hpp"
#include "toolchain/installation.hpp"
#include "toolchain/needed_sources.hpp"
#include "toolchain/speed_ups.hpp"

namespace judge {

struct Build {
  std::optional<Executable> executable;  ///< Absent after a CE.
  Message failure;                       ///< Why not.
  std::string compiler_output;           ///< Cut short, with the student's own file names.
  Message doubt;  ///< A choice between files that stays open, and may be why a test fails.
};

/// Turns sources into executables, through the cache. Safe to use from several threads.
class Toolchain {
 public:
  /// With `rebuilds`, no submission's build and no failure that an earlier judge stored is used.
  /// `machine` covers all that a run depends on besides its program.
  Toolchain(const Course& course, Cache& cache, Isolation isolation, std::string machine, bool rebuilds,
            NewRunner new_runner)
      : course_(course),
        cache_(cache),
        rebuilds_(rebuilds),
        isolation_(isolation),
        new_runner_(std::move(new_runner)),
        probes_(cache, std::move(machine)) {}

  /// Throws a JudgeError that says what to install.
  const Installation& installation(const Language& language);

  /// Throws JudgeError if the language is not installed.
  BuildPlan plan(const Program& program, const BuildOptions& options);

  /// Announces the builds to come. Returns work that will speed them up, which the caller should start first.
  /// With `expects_edits`, that work may cost more than it saves before the files have been edited a few
  /// times.
  std::vector<RunnerWork> expect(Runner& runner, const std::vector<const BuildPlan*>& plans,
                                 bool expects_edits);

  /// Throws JudgeError, instead of giving a CE, if the compiler cannot even build the language's self-test,
  /// or is too old for the plan's driver.
  Build build(Runner& runner, const BuildPlan& plan);

  /// A script as it is, without the compiler's check of its syntax.
  Executable uncompiled(Runner& runner, const BuildPlan& plan);

  /// The language's self-test, built. Throws a JudgeError that says why it cannot be.
  const Executable& self_test(Runner& runner, const Language& language);

  /// A run of the self-test, which should print 5.
  RunRequest self_test_request(Runner& runner, const Language& language);

  std::vector<SpeedUpCheck> check_speed_ups(Runner& runner, const Language& language) {
    return speed_ups(language).check(runner);
  }

 private:
  SpeedUps& speed_ups(const Language& language);
  void require_version(Runner& runner, const Language& language, const ToolNeed& need);
  void settle_speed_ups(Runner& runner, const BuildPlan& plan, Executable& executable);
  BuildPlan completed(Runner& runner, BuildPlan plan);
  Build compile_or_reuse(Runner& runner, const BuildPlan& plan, bool self_test_on_failure);
  std::optional<Blob> stored_build(const BuildPlan& plan);
  RunResult compile(Runner& runner, const BuildPlan& plan);
  Compilation compile_needed(Runner& runner, const BuildPlan& plan);
  RunResult run_project_build(Runner& runner, const BuildPlan& plan);
  RunResult run_compiler(Runner& runner, const BuildPlan& plan);
  const std::vector<SandboxFile>& harness_files(Runner& runner, const Harness& harness);

  const Course& course_;
  Cache& cache_;
  bool rebuilds_;
  Isolation isolation_;
  NewRunner new_runner_;
  Probes probes_;
  OnceMap<bool> seen_;                            ///< By a build's key.
  OnceMap<std::vector<Language>> own_languages_;  ///< Kept here, since plans may outlive their problem.
  OnceMap<Installation> installations_;
  OnceMap<std::unique_ptr<SpeedUps>> speed_ups_;
  OnceMap<Executable> self_tests_;
  OnceMap<std::vector<SandboxFile>> harnesses_;
};

}  // namespace judge
