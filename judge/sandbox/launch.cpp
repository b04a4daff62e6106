#include "sandbox/launch.hpp"

#include <fmt/format.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>

#include "base/process.hpp"
#include "sandbox/process_tree.hpp"
#include "sandbox/syscall_filter.hpp"

namespace judge {
namespace {

/// Shared with the child, which runs in the worker's memory until it execs.
struct Launching {
  const Launch& launch;
  const std::vector<Descriptor>& streams;
  const Confinement& confinement;
  std::vector<char*> arguments;
  std::vector<char*> environment;
  const char* failed_step = nullptr;
  int error = 0;
};

std::vector<char*> null_ended(const std::vector<std::string>& texts) {
  std::vector<char*> pointers(texts.size() + 1);
  std::transform(texts.begin(), texts.end(), pointers.begin(),
                 [](const std::string& text) { return const_cast<char*>(text.c_str()); });
  return pointers;
}

/// Returns only on failure, with the step that failed.
const char* become_program(const Launching& launching) {
  const Confinement& confinement = launching.confinement;
  if (::syscall(SYS_setpgid, 0, 0, 0, confinement.pass) != 0) return "make a process group for";
  if (::syscall(SYS_prctl, PR_SET_PDEATHSIG, SIGKILL, 0, confinement.pass, 0) != 0) {
    return "tie the worker to";
  }
  for (int stream = 0; stream < 3; ++stream) {
    if (::dup2(launching.streams[stream].get(), stream) < 0) return "give its streams to";
  }
  const std::string& folder = launching.launch.folder;
  if (!folder.empty() && ::chdir(folder.c_str()) != 0) return "enter the folder of";
  const bool is_traced = launching.launch.limits.processes > 1;
  if (is_traced && !ask_to_be_traced(confinement.pass)) return "use ptrace to count the processes of";
  if (confinement.landlock && !confinement.landlock->apply(launching.launch.reads_own_proc)) {
    return "apply Landlock to";
  }
  if (confinement.filters_signals && !confine_signals(is_traced, confinement.pass)) {
    return "confine the signals of";
  }
  if (!set_limits(0, launching.launch.limits, confinement)) return "set the limits of";
  sigset_t none;
  sigemptyset(&none);
  ::sigprocmask(SIG_SETMASK, &none, nullptr);
  // If another thread of the judge forked while the program's file was being written, that child keeps the
  // file open until it calls exec. Until then this exec fails with ETXTBSY, so it is retried.
  for (int tries = 0; tries < 10000; ++tries) {
    ::execve(launching.arguments[0], launching.arguments.data(), launching.environment.data());
    if (errno != ETXTBSY) break;
    ::usleep(1000);
  }
  return "start";
}

int child_main(void* shared) {
  auto& launching = *static_cast<Launching*>(shared);
  launching.failed_step = become_program(launching);
  launching.error = errno;
  return 1;
}

}  // namespace

bool set_limits(pid_t process, const RunLimits& limits, const Confinement& confinement) {
  const auto set = [&](int resource, rlim_t wanted) {
    rlimit limit{};
    if (::getrlimit(resource, &limit) != 0) return false;
    limit.rlim_cur = std::min(wanted, limit.rlim_max);
    // Contest code often raises its stack's limit.
    if (resource != RLIMIT_STACK) limit.rlim_max = limit.rlim_cur;
    return ::syscall(SYS_prlimit64, process, resource, &limit, nullptr, 0, confinement.pass) == 0;
  };
  const Duration most_cpu = limits.cpu + (limits.overtime == OvertimeFor::Nothing ? 0s : latest_overtime);
  const rlim_t cpu_backstop = std::chrono::ceil<std::chrono::seconds>(most_cpu).count() * 2 + 5;
  return set(RLIMIT_STACK, limits.stack) && set(RLIMIT_FSIZE, std::max(limits.output, limits.files) + 1) &&
         set(RLIMIT_CPU, cpu_backstop) && set(RLIMIT_NOFILE, most_open_files) &&
         (!confinement.owns_process_count || set(RLIMIT_NPROC, most_tasks));
}

pid_t launch_program(const Launch& launch, const std::vector<Descriptor>& streams,
                     const Confinement& confinement) {
  if (streams.size() != 3) throw JudgeError("a run's streams did not reach the sandbox");
  Launching launching{launch, streams, confinement, null_ended(launch.arguments),
                      null_ended(launch.environment)};
  alignas(16) static std::array<char, 64 * KiB> stack;
  // The pass is given twice, because architectures differ in which of the last two arguments becomes the
  // system call's fourth.
  const pid_t child = checked(::clone(child_main, stack.end(), CLONE_VM | CLONE_VFORK | SIGCHLD, &launching,
                                      nullptr, confinement.pass, confinement.pass),
                              "start a process");
  if (launching.failed_step == nullptr) return child;
  reap(child);
  errno = launching.error;
  throw_errno(fmt::format("{} {}", launching.failed_step, launch.arguments[0]));
}

}  // namespace judge
