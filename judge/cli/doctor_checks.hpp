#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/workspace.hpp"
#include "sandbox/advice.hpp"

namespace judge {

struct IsolationCheck {
  Isolation isolation = Isolation::None;
  std::optional<std::string> fault;
  Remedy remedy;
};

struct LanguageCheck {
  enum class State { Works, Missing, Broken, Untested };

  const Language* language = nullptr;
  State state = State::Untested;
  fs::path tool;
  std::string version;
  std::string fault;
  std::string command;  ///< What mends it, if that is known.
};

/// What `judge doctor` finds.
struct MachineReport {
  std::vector<IsolationCheck> isolations;
  std::optional<Isolation> in_force;
  std::vector<LanguageCheck> languages;
  fs::path cache;
  bool cache_is_writable = false;
  std::size_t jobs = 0;
};

/// Skips the languages' self-tests if the `wanted` isolation fails or, without one, if every isolation does.
MachineReport check_machine(const Workspace& workspace, std::optional<Isolation> wanted);

}  // namespace judge
