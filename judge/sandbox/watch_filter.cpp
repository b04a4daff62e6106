#include "sandbox/watch_filter.hpp"

#include <fcntl.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/socket.h>

#include "sandbox/seccomp_rules.hpp"

namespace judge {
namespace {

void watch_opening(SeccompRules& rules, std::string_view call, unsigned flags, const WorkerSetup& setup) {
  // `tmpfile` and `sem_open` use this flag.
  rules.send_to_broker(call, {bits_are(flags, O_EXCL, O_EXCL)});
  // A signal can make a call fail while it waits for the broker, and shells get many signals.
  if (setup.permissions.starts_processes) return;
  rules.send_to_broker(call, {bits_are(flags, O_CREAT, O_CREAT)});
  // This catches `fopen`, whose failure a program seldom reports, but not the many files that runtimes load.
  rules.send_to_broker(call, {bits_are(flags, O_CLOEXEC, 0)});
}

}  // namespace

Descriptor install_watch_filter(const WorkerSetup& setup, std::uint64_t pass) {
  const bool is_tool = setup.permissions.manages_files;
  // The only tool that is traced is a reference, which needs semaphores where submissions may start
  // processes.
  if ((is_tool && !setup.traces_processes) || !kernel_is_at_least("5.9")) return {};
  SeccompRules rules(SCMP_ACT_ALLOW);
  watch_opening(rules, "open", 1, setup);
  watch_opening(rules, "openat", 2, setup);
  const bool has_plain_calls = seccomp_syscall_resolve_name("unlink") >= 0;
  rules.send_to_broker(has_plain_calls ? "link unlink" : "linkat unlinkat");
  if (setup.isolation == Isolation::Landlock && !is_tool) {
    rules.send_to_broker("chmod fchmod fchmodat utimensat", {scmp_arg_cmp{5, SCMP_CMP_NE, pass, 0}});
  }

  // The broker only notes and refuses these.
  for (const int family : {AF_INET, AF_INET6}) rules.send_to_broker("socket", {int_is(0, family)});
  if (!is_tool) {
    rules.send_to_broker("mmap", {bits_are(3, MAP_SHARED | MAP_ANONYMOUS, MAP_SHARED | MAP_ANONYMOUS)});
  }
  if (!setup.permissions.starts_processes) {
    rules.send_to_broker("fork vfork");
    rules.send_to_broker("timer_create");  // This one is only noted.
    rules.send_to_broker("clone", {bits_are(0, CLONE_THREAD, 0), scmp_arg_cmp{3, SCMP_CMP_NE, pass, 0}});
  }
  return rules.load() ? Descriptor(rules.listener()) : Descriptor();
}

}  // namespace judge
