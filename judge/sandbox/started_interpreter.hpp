#pragma once

#include <sys/types.h>

#include <cstdint>
#include <optional>
#include <vector>

#include "sandbox/broker.hpp"
#include "sandbox/launch.hpp"

// An interpreter that has started, and is forked for each run instead of being started again.
//
// It starts confined like any run, while the box holds nothing of a submission. Then it closes its
// descriptors and calls `fork`. The worker holds that call until there is a test, and lets it go on. The
// child forks again and exits, so that the worker adopts the grandchild. That one opens a file with O_EXCL,
// and in answer gets a process group, limits, streams and a file of further arguments. From then on it is an
// ordinary run. So the interpreter itself learns nothing of any test.
//
// A run can signal the interpreter, but that cancels the held call. After this or any other surprise the
// interpreter is ended, and the program is started in the plain way.

namespace judge {

class StartedInterpreter {
 public:
  /// `child_events` is a signalfd for SIGCHLD.
  StartedInterpreter(const Confinement& confinement, int child_events)
      : confinement_(confinement), child_events_(child_events) {}

  /// Replaces any earlier one. The reply holds what starting cost, unless the program never came to fork.
  Reply start(const Launch& launch, const std::vector<Descriptor>& streams, Broker& broker);

  /// The run's process, or nothing if the program must be started in the plain way.
  std::optional<pid_t> fork(const Launch& launch, const std::vector<Descriptor>& streams, Broker& broker);

  void end();

 private:
  std::optional<seccomp_notif> next_call(Broker& broker) const;
  bool equip(const seccomp_notif& call, const Launch& launch, const std::vector<Descriptor>& streams,
             const Broker& broker) const;

  const Confinement& confinement_;
  int child_events_;
  pid_t process_ = 0;
  std::size_t word_count_ = 0;
  seccomp_notif held_fork_{};
};

}  // namespace judge
