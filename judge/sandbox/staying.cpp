#include "sandbox/staying.hpp"

#include <poll.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <csignal>

namespace judge {

bool stop_until_woken(pid_t child, int child_events) {
  // One of its threads can cancel the stop, and nothing watches its limits meanwhile.
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(100);
  ::kill(child, SIGSTOP);
  do {
    pollfd source{child_events, POLLIN, 0};
    ::poll(&source, 1, 10);
    signalfd_siginfo event{};
    [[maybe_unused]] const auto ignored = ::read(child_events, &event, sizeof event);
    siginfo_t change{};
    if (::waitid(P_PID, child, &change, WSTOPPED | WEXITED | WNOHANG | WNOWAIT) != 0) return false;
    if (change.si_pid != 0) return change.si_code == CLD_STOPPED;
  } while (std::chrono::steady_clock::now() < deadline);
  return false;
}

void end_group_of(pid_t leader) {
  ::kill(-leader, SIGKILL);
  while (TEMP_FAILURE_RETRY(::waitpid(-leader, nullptr, 0)) > 0) {
  }
}

}  // namespace judge
