#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "sandbox/protocol.hpp"

namespace judge {

/// The Landlock rules of a run. The worker prepares them once and stays outside them itself, so that a run
/// can neither trace nor signal it.
class LandlockRules {
 public:
  LandlockRules(const WorkerSetup& setup, const std::string& box);

  bool confines_signals() const { return version_ >= 6; }

  /// Confines the calling process; false, with errno set, if that fails. Safe in a vfork child.
  bool apply(bool with_own_proc) const;

 private:
  struct Rule {
    Descriptor path;
    std::uint64_t access;
  };

  void allow(const std::string& path, std::uint64_t access);
  Descriptor make_ruleset() const;

  int version_;
  std::uint64_t handled_;
  std::vector<Rule> rules_;
  Descriptor ruleset_;
};

}  // namespace judge
