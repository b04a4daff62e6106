#pragma once

#include <sys/types.h>

#include <cstdint>
#include <set>
#include <vector>

#include "sandbox/run.hpp"

namespace judge {

/// Follows every process of a run that may start several, as a debugger would. A new process cannot run until
/// it is counted, no ended one's time is lost, and the kernel kills them all if the worker dies.
///
/// RLIMIT_NPROC cannot do this, because it counts threads and the user's other programs. Nor can a seccomp
/// notification, because a signal would make the waiting `fork` fail.
class ProcessTree {
 public:
  /// `leader` must have called `ask_to_be_traced` before its exec. Throws JudgeError if tracing is denied.
  ProcessTree(pid_t leader, std::size_t most, std::uint64_t pass);

  /// Deals with what the processes have done since the last call.
  void advance();

  /// Kills every process, waits for them, and adds their figures and the leader's ending to `status`.
  void end(RunStatus& status);

  bool is_over() const { return has_leader_ended_ || exceeded_ != Exceeded::Nothing; }
  const std::vector<pid_t>& members() const { return members_; }

  /// Those started by `vfork`, which use their parent's memory until they call exec.
  const std::set<pid_t>& borrowers() const { return borrowers_; }

  Duration cpu_of_ended() const { return cpu_of_ended_; }

 private:
  bool take_event(int options);
  void resume(pid_t task, int status);
  void admit(pid_t task);
  void retire(pid_t process, int status);
  void confine_signal(pid_t task) const;
  long permitted_target(pid_t task, pid_t target) const;

  pid_t leader_;
  std::size_t most_;
  std::uint64_t pass_;
  std::vector<pid_t> members_;  ///< The live processes, oldest first.
  std::set<pid_t> borrowers_;
  std::set<pid_t> ended_;  ///< Their parents may not have waited for them yet.
  Duration cpu_of_ended_{};
  Bytes peak_memory_ = 0;
  int leader_status_ = 0;
  bool has_leader_ended_ = false;
  bool is_ending_ = false;
  Exceeded exceeded_ = Exceeded::Nothing;
};

/// False, with errno set, if that fails. Safe in a vfork child.
bool ask_to_be_traced(std::uint64_t pass);

}  // namespace judge
