#pragma once

#include <functional>
#include <string>

#include "cache/table.hpp"
#include "grading/engine.hpp"
#include "grading/tool_failure.hpp"
#include "model/problem.hpp"

namespace judge {

class SharedRuns;

/// Whether what a program printed is looked up in the cache and stored there.
enum class Reuse { No, Yes };

/// Builds a problem's own programs, each on first use. Safe to use from several jobs at once.
class ProblemPrograms {
 public:
  ProblemPrograms(Engine& engine, const Problem& problem);

  Engine& engine() const { return engine_; }
  const Problem& problem() const { return problem_; }

  /// `role` is what a ToolFailure calls it, such as "checker". Only the reference takes a recipe.
  const Executable& executable(Job& job, const Program& program, std::string_view role,
                               const Recipe* recipe = nullptr);

  /// Builds a program that the cache lacks, so that it is ready when needed. A failure shows only then.
  void build_ahead(Job& job, const Program& program);

  /// A request that runs one of the programs, under limits far above a submission's.
  RunRequest request_for(Job& job, const Command& command, std::string_view role,
                         const Recipe* recipe = nullptr);

  /// Covers the program's sources, its compiler and its flags.
  const std::string& build_key(const Program& program) { return planned(program, nullptr).plan.key; }

  /// What `make` returns, unless the cache has it for this build of the program and this key.
  Blob remembered(const Program& program, Reuse reuse, const std::function<std::string()>& key,
                  const std::function<Blob()>& make);

  /// The reference's runs that several tests share.
  SharedRuns& reference_runs() const { return *reference_runs_; }

 private:
  using Key = std::pair<const Program*, const Recipe*>;

  struct Planned {
    BuildPlan plan;
    CacheTable outcomes;
  };

  Planned& planned(const Program& program, const Recipe* recipe);
  const Build& build(Job& job, const Program& program, const Recipe* recipe);

  Engine& engine_;
  const Problem& problem_;
  OnceMap<Planned, Key> plans_;
  OnceMap<Build, Key> builds_;
  std::shared_ptr<SharedRuns> reference_runs_;
};

}  // namespace judge
