#include "base/crash_scope.hpp"

#include <fmt/format.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstring>
#include <map>
#include <utility>
#include <vector>

#include "base/error.hpp"
#include "base/units.hpp"

namespace judge {
namespace {

// A subject is known by its hash, and 0 stands for none.
thread_local std::size_t subject_of_thread = 0;
std::atomic<std::size_t>* subject_of_crash = nullptr;  ///< In memory that the parent shares.
std::map<std::size_t, int> signals_by_crashed_subject;

/// A thread that has overflowed its stack needs another to handle the signal on.
class SignalStack {
 public:
  SignalStack() {
    const stack_t stack{.ss_sp = bytes_.data(), .ss_size = bytes_.size()};
    ::sigaltstack(&stack, nullptr);
  }
  SignalStack(const SignalStack&) = delete;
  SignalStack& operator=(const SignalStack&) = delete;
  ~SignalStack() {
    const stack_t none{.ss_flags = SS_DISABLE};
    ::sigaltstack(&none, nullptr);
  }

 private:
  std::vector<char> bytes_ = std::vector<char>(64 * KiB);
};

[[noreturn]] void die_of(int signal) {
  std::signal(signal, SIG_DFL);
  std::raise(signal);
  ::_exit(128 + signal);
}

void report_crashes_to(pid_t parent) {
  if (::prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || ::getppid() != parent) die_of(SIGKILL);
  struct sigaction action {};
  action.sa_flags = SA_ONSTACK | SA_NODEFER;
  action.sa_handler = [](int signal) {
    *subject_of_crash = subject_of_thread;
    die_of(signal);
  };
  for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT}) {
    ::sigaction(signal, &action, nullptr);
  }
}

}  // namespace

void restart_after_crashes() {
  void* shared =
      ::mmap(nullptr, sizeof *subject_of_crash, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (shared == MAP_FAILED) throw_errno("share memory");
  subject_of_crash = new (shared) std::atomic<std::size_t>(0);
  for (const pid_t parent = ::getpid();;) {
    const pid_t child = checked(::fork(), "start a process");
    if (child == 0) return report_crashes_to(parent);
    int status = 0;
    checked(TEMP_FAILURE_RETRY(::waitpid(child, &status, 0)), "wait for a process");
    if (WIFEXITED(status)) ::_exit(WEXITSTATUS(status));
    const std::size_t subject = subject_of_crash->exchange(0);
    if (subject == 0 || !signals_by_crashed_subject.emplace(subject, WTERMSIG(status)).second) {
      die_of(WTERMSIG(status));
    }
  }
}

CrashScope::CrashScope(const std::string& subject) : outer_subject_(subject_of_thread) {
  if (subject_of_crash == nullptr) return;
  thread_local const SignalStack stack;
  const std::size_t hash = std::hash<std::string>()(subject) | 1;
  if (const auto crash = signals_by_crashed_subject.find(hash); crash != signals_by_crashed_subject.end()) {
    throw JudgeError(fmt::format("the judge itself crashed on this hand-in ({}); please report that",
                                 ::strsignal(crash->second)));
  }
  subject_of_thread = hash;
}

CrashScope::~CrashScope() { subject_of_thread = outer_subject_; }

}  // namespace judge
