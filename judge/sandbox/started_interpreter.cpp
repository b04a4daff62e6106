#include "sandbox/started_interpreter.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/signalfd.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "sandbox/staying.hpp"
#include "sandbox/usage.hpp"

namespace judge {
namespace {

bool is_fork(const seccomp_notif& call) { return call.data.nr == SYS_clone; }

/// O_EXCL means nothing without O_CREAT, so no interpreter opens a file of its own in this way.
bool asks_for_test(const seccomp_notif& call) {
  return call.data.nr == SYS_openat && (call.data.args[2] & (O_EXCL | O_CREAT)) == O_EXCL;
}

}  // namespace

Reply StartedInterpreter::start(const Launch& launch, const std::vector<Descriptor>& streams,
                                Broker& broker) {
  end();
  if (broker.descriptor() < 0) return {};
  // A run's limits can be lowered from these, but never raised.
  Launch unlimited = launch;
  unlimited.limits.cpu = 24h;
  unlimited.limits.files = 1024 * GiB;
  process_ = launch_program(unlimited, streams, confinement_);
  word_count_ = launch.arguments.size();
  while (const auto call = next_call(broker)) {
    if (!is_fork(*call) || static_cast<pid_t>(call->pid) != process_) {
      broker.answer(*call);
      continue;
    }
    held_fork_ = *call;
    const ProcessUsage usage = measure_processes({process_}, false);
    return {.status = {.cpu = usage.cpu, .memory = usage.memory}, .mode = LaunchMode::StartInterpreter};
  }
  end();
  return {};
}

std::optional<pid_t> StartedInterpreter::fork(const Launch& launch, const std::vector<Descriptor>& streams,
                                              Broker& broker) {
  std::optional<seccomp_notif> opening;
  // When the interpreter asks to fork again, it has reaped its child, and the grandchild is the worker's.
  bool is_adopted = false;
  bool is_well = process_ != 0 && broker.let_continue(held_fork_);
  while (is_well && !(opening && is_adopted)) {
    const auto call = next_call(broker);
    if (!call) {
      is_well = false;
    } else if (asks_for_test(*call)) {
      opening = call;
    } else if (!is_fork(*call)) {
      broker.answer(*call);  // From 3.12 on, Python reads /proc/self/stat after each fork.
    } else if (static_cast<pid_t>(call->pid) == process_) {
      held_fork_ = *call;
      is_adopted = true;
    } else {
      is_well = broker.let_continue(*call);
    }
  }
  if (is_well && equip(*opening, launch, streams, broker)) return static_cast<pid_t>(opening->pid);
  if (opening) end_group_of(static_cast<pid_t>(opening->pid));
  end();
  return std::nullopt;
}

/// Nothing if a process of the interpreter's has ended instead, or if it seems stuck.
std::optional<seccomp_notif> StartedInterpreter::next_call(Broker& broker) const {
  constexpr int patience_ms = 5000;
  for (;;) {
    std::array<pollfd, 2> sources{{{broker.descriptor(), POLLIN, 0}, {child_events_, POLLIN, 0}}};
    if (::poll(sources.data(), sources.size(), patience_ms) <= 0) return std::nullopt;
    if ((sources[0].revents & POLLIN) != 0) return broker.receive_call();
    signalfd_siginfo event{};
    [[maybe_unused]] const auto ignored = ::read(child_events_, &event, sizeof event);
    siginfo_t ended{};
    if (::waitid(P_PGID, process_, &ended, WEXITED | WNOHANG | WNOWAIT) != 0 || ended.si_pid != 0) {
      return std::nullopt;
    }
  }
}

bool StartedInterpreter::equip(const seccomp_notif& call, const Launch& launch,
                               const std::vector<Descriptor>& streams, const Broker& broker) const {
  const auto child = static_cast<pid_t>(call.pid);
  const std::uint64_t pass = confinement_.pass;
  std::string words;
  for (std::size_t index = word_count_; index < launch.arguments.size(); ++index) {
    words += launch.arguments[index] + '\0';
  }
  const Descriptor arguments(
      static_cast<int>(::syscall(SYS_memfd_create, "arguments", MFD_CLOEXEC, 0, 0, 0, pass)));
  if (!arguments || !write_all(arguments.get(), words) || !set_limits(child, launch.limits, confinement_) ||
      ::syscall(SYS_setpgid, child, child, 0, pass) != 0) {
    return false;
  }
  constexpr int arguments_number = 3;
  return broker.give_streams(call, streams) && broker.give(call, arguments, arguments_number) &&
         broker.reply(call, arguments_number);
}

void StartedInterpreter::end() {
  if (process_ != 0) end_group_of(std::exchange(process_, 0));
}

}  // namespace judge
