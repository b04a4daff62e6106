#include "sandbox/waiting.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <array>
#include <cstdlib>

#include "base/files.hpp"
#include "base/text.hpp"
#include "sandbox/usage.hpp"

namespace judge {
namespace {

/// The system call in which a thread is blocked.
struct BlockedCall {
  long number = -1;
  std::array<std::uint64_t, 6> arguments{};

  explicit BlockedCall(const std::string& proc_text) {
    char* rest = nullptr;
    number = std::strtol(proc_text.c_str(), &rest, 10);
    for (auto& argument : arguments) argument = std::strtoull(rest, &rest, 16);
  }

  bool is_sleep() const { return number == SYS_nanosleep || number == SYS_clock_nanosleep; }

  /// An event loop, such as Node's, waits like this when the program has no timer left. The runtime may have
  /// distant timers of its own, so a time-out of `far` or more counts as none.
  bool is_endless_poll(Duration far) const {
    const auto is_endless = [&](int index) {
      const std::chrono::milliseconds timeout(static_cast<int>(arguments.at(index)));
      return timeout < 0s || timeout >= far;
    };
#ifdef SYS_poll
    if (number == SYS_poll) return is_endless(2);
    if (number == SYS_select) return arguments[4] == 0;
    if (number == SYS_epoll_wait) return is_endless(3);
#endif
    return (number == SYS_ppoll && arguments[2] == 0) || (number == SYS_pselect6 && arguments[4] == 0) ||
           (number == SYS_epoll_pwait && is_endless(3));
  }

  bool reads(const std::string& thread_folder, int terminal) const {
    struct stat read {};
    struct stat wanted {};
    return (number == SYS_read || number == SYS_readv) &&
           ::stat(fmt::format("{}/fd/{}", thread_folder, arguments[0]).c_str(), &read) == 0 &&
           ::fstat(terminal, &wanted) == 0 && read.st_rdev == wanted.st_rdev;
  }
};

Duration total_cpu_time(const std::vector<pid_t>& processes) {
  Duration total{};
  for (const pid_t process : processes) total += cpu_time_of(process);
  return total;
}

}  // namespace

Waiting waits_for_terminal(const std::vector<pid_t>& processes, int terminal, Duration wall_limit) {
  // V8 plans a garbage collection 8 seconds ahead. No timer beyond the run's limit could fire either.
  const Duration far = std::min<Duration>(wall_limit, 7s);
  // Polling also makes the kernel deliver what is still on its way, which wakes the reader.
  pollfd typed{terminal, POLLIN, 0};
  if (::poll(&typed, 1, 0) != 0) return Waiting::No;
  const Duration cpu_before = total_cpu_time(processes);
  if (any_thread_runnable(processes)) return Waiting::No;
  Waiting found = Waiting::No;
  for (const pid_t process : processes) {
    for (const auto& thread : threads_of(process)) {
      const std::string folder = fmt::format("/proc/{}/task/{}", process, thread);
      const std::string text = try_read_file(folder + "/syscall").value_or("");
      if (text.empty()) {
        // A zombie has no system call either.
        if (has_text(try_read_file(folder + "/status").value_or(""), "\nVmRSS:")) return Waiting::Hidden;
        continue;
      }
      const BlockedCall call(text);
      if (text.starts_with("running") || call.is_sleep()) return Waiting::No;
      if (call.reads(folder, terminal) || (call.is_endless_poll(far) && thread == std::to_string(process))) {
        found = Waiting::Yes;
      }
    }
  }
  // The threads were looked at one by one, so what was seen holds only if none of them ran meanwhile.
  return total_cpu_time(processes) == cpu_before ? found : Waiting::No;
}

}  // namespace judge
