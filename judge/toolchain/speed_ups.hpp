#pragma once

#include "toolchain/go_libraries.hpp"
#include "toolchain/java_archives.hpp"
#include "toolchain/precompiled.hpp"
#include "toolchain/probes.hpp"

namespace judge {

/// Whether one speed-up is in use for one language.
struct SpeedUpCheck {
  enum class State {
    On,
    Off,     ///< It failed to prove itself.
    Unused,  ///< It does not apply here.
  };

  std::string id;
  std::string name;
  State state = State::On;
  std::string reason;  ///< Why it is not on.
};

/// The ways in which building and starting a program are made quicker than by the plain commands. Each proves
/// itself on the toolchain before it is used. Safe to use from several threads.
class SpeedUps {
 public:
  /// `isolation_forks` says whether the isolation lets runs be forked from a started interpreter.
  SpeedUps(Cache& cache, Probes& probes, bool isolation_forks)
      : cache_(cache), probes_(probes), isolation_forks_(isolation_forks) {}

  /// Null if the plan may not use any.
  PrecompiledHeaders* precompiled_headers(const BuildPlan& plan, const Installation& installation);

  /// The plan with every speed-up that applies to it; nothing if none does.
  std::optional<BuildPlan> quickened(const BuildPlan& plan, const Installation& installation, Runner& runner);

  /// Whether the runs of a language that has a warm start may use it.
  bool may_fork(const Language& language, const Installation& installation, Runner& runner);

  /// Tries each speed-up that there is for the language.
  std::vector<SpeedUpCheck> check(const Language& language, const Installation& installation, Runner& runner);

 private:
  std::string fork_fault(const Language& language, const Installation& installation, Runner& runner);
  std::string link_fault(const BuildPlan& plan, const std::vector<std::string>& flags,
                         const Installation& installation, Runner& runner);
  std::vector<std::string> link_flags(const BuildPlan& plan, const Installation& installation,
                                      Runner& runner);
  std::vector<SpeedUpCheck> check_native(const Language& language, const Installation& installation,
                                         Runner& runner);

  Cache& cache_;
  Probes& probes_;
  bool isolation_forks_;
  OnceMap<PrecompiledHeaders> precompiled_;
  JavaArchives java_archives_{cache_};
  GoLibraries go_libraries_{cache_};
};

}  // namespace judge
