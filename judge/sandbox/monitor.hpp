#pragma once

#include <sys/types.h>

#include <chrono>
#include <string>
#include <vector>

#include "sandbox/broker.hpp"
#include "sandbox/protocol.hpp"
#include "sandbox/scratch_folders.hpp"

namespace judge {

/// The parts of a worker that the monitor watches besides the run itself.
struct Watchpoints {
  Permissions permissions;
  int socket = -1;        ///< Anything from the judge, its death included, ends the run.
  int child_events = -1;  ///< A signalfd for SIGCHLD.
  const ScratchFolders& scratch;
  std::uint64_t pass = 0;  ///< See install_syscall_filter.
};

/// Waits for a launched program, or wakes one that has stayed, and kills it if it passes a limit. Leaves none
/// of its processes behind, unless the status says that it stays.
RunStatus monitor_run(pid_t child, const Launch& launch, std::vector<Descriptor>& streams,
                      const Watchpoints& watchpoints, Broker& broker);

}  // namespace judge
