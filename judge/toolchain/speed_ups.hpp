#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "sandbox/isolation.hpp"
#include "toolchain/probes.hpp"

namespace judge {

/// Whether one speed-up is in use for one language.
struct SpeedUpCheck {
  enum class State {
    On,
    Off,     ///< The speed-up failed its trial.
    Unused,  ///< The speed-up does not apply here.
  };

  std::string id;
  std::string name;
  State state = State::On;
  std::string reason;  ///< Why it is not on.
};

/// `attempt` returns the speed-up's fault. It is not made if there is a reason to leave the speed-up unused.
inline SpeedUpCheck try_speed_up(std::string id, std::string name, std::string why_unused,
                                 const std::function<std::string()>& attempt) {
  using enum SpeedUpCheck::State;
  if (!why_unused.empty()) return {std::move(id), std::move(name), Unused, std::move(why_unused)};
  std::string fault = attempt();
  return {std::move(id), std::move(name), fault.empty() ? On : Off, std::move(fault)};
}

using RunnerWork = std::function<void(Runner&)>;

/// The ways in which one installed language builds and starts programs quicker than by its plain commands.
/// Each proves itself on the toolchain before it is used. This base class has none. Safe to use from several
/// threads.
class SpeedUps {
 public:
  struct Tools {
    Cache& cache;
    Probes& probes;
    const Language& language;
    const Installation& installation;
    Isolation isolation;
    NewRunner new_runner;
  };

  explicit SpeedUps(const Tools& tools) : tools_(tools) {}
  virtual ~SpeedUps() = default;

  /// Returns the work that would speed up these builds to come. See `Toolchain::expect`.
  virtual std::vector<RunnerWork> expect(const std::vector<const BuildPlan*>& /*plans*/,
                                         bool /*expects_edits*/, Runner& /*runner*/) {
    return {};
  }

  /// Adds every speed-up that applies to the plan.
  virtual void quicken(BuildPlan& /*plan*/, Runner& /*runner*/) {}

  /// Carries out the plain command's request in a compiler that is already running. Nothing if there is none.
  virtual std::optional<RunResult> compile_warm(const RunRequest& /*plain*/, Runner& /*runner*/) {
    return std::nullopt;
  }

  /// Gives the plan's executable every warm start that applies to it.
  virtual void warm(const BuildPlan& /*plan*/, Executable& /*executable*/, Runner& /*runner*/) {}

  /// Tries each speed-up, for `judge doctor`.
  virtual std::vector<SpeedUpCheck> check(Runner& /*runner*/) { return {}; }

 protected:
  const Tools tools_;
};

template <class OfLanguage>
std::unique_ptr<SpeedUps> make_speed_ups(const SpeedUps::Tools& tools) {
  return std::make_unique<OfLanguage>(tools);
}

}  // namespace judge
