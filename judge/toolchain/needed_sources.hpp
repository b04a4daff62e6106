#pragma once

#include <functional>

#include "toolchain/build_plan.hpp"

// The plain command over all sources fails if a hand-in also holds a broken draft or a second version of a
// file. The language's own tools then say which sources the program needs.

namespace judge {

/// The run of the compiler that counts.
struct Compilation {
  RunResult run;
  Message doubt;  ///< Set if it took one file where another would have done as well.
};

struct Compiler {
  std::function<RunResult(const BuildPlan&)> compile;
  /// Runs a shell script in place of the plan's command. The compiler's path is its `$0`.
  std::function<RunResult(const BuildPlan&, const std::string& script)> run_script;
};

/// The plan's spare sources, but none that is a backup of a broken one: an old version must not be graded in
/// place of work that does not compile.
std::vector<SandboxFile> spares_besides(const BuildPlan& plan, const std::vector<std::string>& broken);

/// The optional sources in which a run of the compiler found an error.
std::vector<std::string> blamed_sources(const BuildPlan& plan, const RunResult& run);

/// Compiles again without the optional sources that the compiler blames, and then with the spare ones.
Compilation build_without_blamed(const BuildPlan& plan, const RunResult& plain, const Compiler& compiler);

}  // namespace judge
