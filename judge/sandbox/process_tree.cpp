#include "sandbox/process_tree.hpp"

#include <elf.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <sys/user.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <climits>
#include <csignal>

#include "base/descriptor.hpp"
#include "base/error.hpp"
#include "base/process.hpp"
#include "base/text.hpp"
#include "sandbox/usage.hpp"

namespace judge {
namespace {

template <class Data = long>
bool trace(std::uint64_t pass, long request, pid_t task, Data data = 0, long address = 0) {
  return ::syscall(SYS_ptrace, request, task, address, data, 0, pass) == 0;
}

bool is_process(pid_t task) { return ::syscall(SYS_tgkill, task, task, 0) == 0; }

/// A process that executes a file which it may not read closes its part of /proc.
bool is_hidden(pid_t process) {
  const Descriptor maps(::open(fmt::format("/proc/{}/maps", process).c_str(), O_RDONLY | O_CLOEXEC));
  return !maps && errno == EACCES;
}

/// Null on an architecture whose registers are not known here.
unsigned long long* first_argument([[maybe_unused]] user_regs_struct& registers) {
#if defined(__x86_64__)
  return &registers.rdi;
#elif defined(__aarch64__)
  return &registers.regs[0];
#else
  return nullptr;
#endif
}

}  // namespace

bool ask_to_be_traced(std::uint64_t pass) { return trace(pass, PTRACE_TRACEME, 0); }

ProcessTree::ProcessTree(pid_t leader, std::size_t most, std::uint64_t pass)
    : leader_(leader), most_(most), pass_(pass), members_{leader} {
  constexpr long options = PTRACE_O_TRACEFORK | PTRACE_O_TRACEVFORK | PTRACE_O_TRACECLONE |
                           PTRACE_O_TRACEEXEC | PTRACE_O_TRACESECCOMP | PTRACE_O_EXITKILL;
  // The leader stops at its exec. It is then attached anew, because only PTRACE_SEIZE lets a shell stop and
  // continue its jobs.
  const auto has_stopped = [&] {
    siginfo_t event{};
    ::waitid(P_PID, leader, &event, WEXITED | WSTOPPED | WNOWAIT);
    return event.si_code == CLD_TRAPPED || event.si_code == CLD_STOPPED;
  };
  // An exec that fails late, as for a huge global array, ends in a crash that the monitor will report.
  if (!has_stopped() || !trace(pass, PTRACE_DETACH, leader, long{SIGSTOP}) || !has_stopped()) return;
  if (!trace(pass, PTRACE_SEIZE, leader, options)) {
    ::kill(leader, SIGKILL);
    reap(leader);
    throw JudgeError("cannot count a run's processes, because this machine denies ptrace");
  }
  ::kill(leader, SIGCONT);
}

void ProcessTree::advance() {
  constexpr int most_at_once = 64;
  int count = 0;
  while (count < most_at_once && !is_over() && take_event(WNOHANG)) ++count;
  // The monitor gets its turn to sample, and this signal brings it back for the rest.
  if (count == most_at_once) ::kill(::getpid(), SIGCHLD);
}

void ProcessTree::end(RunStatus& status) {
  is_ending_ = true;
  if (status.exceeded == Exceeded::Nothing) status.exceeded = exceeded_;
  for (const pid_t process : members_) ::kill(process, SIGKILL);
  while (take_event(0)) {
  }
  status.cpu = cpu_of_ended_;
  status.memory = std::max(status.memory, peak_memory_);
  status.exit_code = WIFEXITED(leader_status_) ? WEXITSTATUS(leader_status_) : 0;
  status.signal = WIFSIGNALED(leader_status_) ? WTERMSIG(leader_status_) : 0;
}

bool ProcessTree::take_event(int options) {
  siginfo_t event{};
  if (::waitid(P_ALL, 0, &event, WEXITED | WNOWAIT | __WALL | options) != 0 || event.si_pid == 0) {
    return false;
  }
  const pid_t task = event.si_pid;
  // A process's clock can be read only until it is reaped. The figure from wait4 includes its children's.
  const bool is_member = contains(members_, task);
  const Duration cpu = is_member ? cpu_time_of(task) : Duration();
  int status = 0;
  rusage usage{};
  if (::wait4(task, &status, __WALL | WNOHANG, &usage) != task) return true;
  if (WIFSTOPPED(status)) {
    resume(task, status);
  } else if (is_member) {
    cpu_of_ended_ += cpu;
    peak_memory_ = std::max(peak_memory_, usage.ru_maxrss * KiB);
    retire(task, status);
  }
  return true;
}

void ProcessTree::resume(pid_t task, int status) {
  const int event = status >> 16;
  const int signal = WSTOPSIG(status);
  if (event == PTRACE_EVENT_STOP) admit(task);
  if (event == PTRACE_EVENT_FORK || event == PTRACE_EVENT_VFORK || event == PTRACE_EVENT_CLONE) {
    // The child's own first stop may come before or after this, and it may even have ended by now.
    unsigned long message = 0;
    if (trace(pass_, PTRACE_GETEVENTMSG, task, &message)) {
      const auto child = static_cast<pid_t>(message);
      if (!ended_.contains(child)) admit(child);
      if (event == PTRACE_EVENT_VFORK) borrowers_.insert(child);
    }
  }
  if (event == PTRACE_EVENT_EXEC) {
    borrowers_.erase(task);
    if (is_hidden(task)) exceeded_ = Exceeded::Secrecy;
  }
  if (event == PTRACE_EVENT_SECCOMP) confine_signal(task);

  if (is_ending_ || exceeded_ != Exceeded::Nothing) {
    ::kill(task, SIGKILL);
  } else if (event == PTRACE_EVENT_STOP && signal != SIGTRAP) {
    trace(pass_, PTRACE_LISTEN, task);
  } else {
    trace(pass_, PTRACE_CONT, task, long{event == 0 ? signal : 0});
  }
}

void ProcessTree::admit(pid_t task) {
  if (contains(members_, task) || !is_process(task)) return;
  members_.push_back(task);
  if (members_.size() > most_) exceeded_ = Exceeded::Processes;
}

void ProcessTree::retire(pid_t process, int status) {
  std::erase(members_, process);
  borrowers_.erase(process);
  if (process == leader_) {
    leader_status_ = status;
    has_leader_ended_ = true;
  }
  // A process that nobody waits for still takes one of the machine's process ids.
  constexpr std::size_t most_unreaped = 500;
  ended_.insert(process);
  if (ended_.size() <= most_unreaped) return;
  std::erase_if(ended_, [](pid_t ended) { return !is_process(ended); });
  if (ended_.size() > most_unreaped) exceeded_ = Exceeded::Processes;
}

/// The task is about to send a signal; see `confine_signals`. Each such call has its target first.
void ProcessTree::confine_signal(pid_t task) const {
  user_regs_struct registers{};
  iovec place{&registers, sizeof registers};
  auto* target = first_argument(registers);
  if (target != nullptr && trace(pass_, PTRACE_GETREGSET, task, &place, NT_PRSTATUS)) {
    *target = permitted_target(task, static_cast<pid_t>(*target));
    if (trace(pass_, PTRACE_SETREGSET, task, &place, NT_PRSTATUS)) return;
  }
  ::kill(task, SIGKILL);
}

/// The target itself if it belongs to the run, and otherwise an id that no process has.
long ProcessTree::permitted_target(pid_t task, pid_t target) const {
  constexpr long nobody = INT_MAX;
  // A run cannot leave the session, which it shares only with the worker's two processes.
  const pid_t keeper = ::getppid();
  if (target > 0) {
    return ::getsid(target) == keeper && target != keeper && target != ::getpid() ? target : nobody;
  }
  const long group = target == 0 ? ::getpgid(task) : -long{target};
  const auto is_in_group = [&](pid_t member) { return ::getpgid(member) == group; };
  return group > 1 && group != keeper && std::ranges::any_of(members_, is_in_group) ? -group : nobody;
}

}  // namespace judge
