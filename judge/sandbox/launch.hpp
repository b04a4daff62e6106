#pragma once

#include <sys/types.h>

#include <cstdint>
#include <optional>

#include "sandbox/landlock.hpp"
#include "sandbox/protocol.hpp"

namespace judge {

/// What a worker sets up once and applies to each run.
struct Confinement {
  std::uint64_t pass = 0;  ///< See install_syscall_filter.
  std::optional<LandlockRules> landlock;
  bool filters_signals =
      false;  ///< Whether nothing but `confine_signals` keeps a run from signalling others.
  bool owns_process_count = false;  ///< Whether RLIMIT_NPROC would count this worker's processes alone.
};

/// Zero stands for the caller. False, with errno set, if that fails.
bool set_limits(pid_t process, const RunLimits& limits, const Confinement& confinement);

/// Starts a program as the leader of a new process group, with `streams` as its descriptors 0 to 2.
/// Throws a JudgeError that names the step that failed.
pid_t launch_program(const Launch& launch, const std::vector<Descriptor>& streams,
                     const Confinement& confinement);

}  // namespace judge
