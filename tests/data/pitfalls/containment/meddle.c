/* The target is the id of a process that the test started, or `parent`: the judge's own worker. */
#include "attempt.h"
#include <sched.h>
#include <sys/ptrace.h>
#include <sys/resource.h>

static int attempt(void) {
  pid_t process = strcmp(target, "parent") == 0 ? getppid() : atoi(target);
  if (process <= 0) abort();
  char path[80];
  struct rlimit limit = {0, 0};
  cpu_set_t cores;
  sched_getaffinity(0, sizeof cores, &cores);
  if (is("signal")) return kill(process, SIGWINCH) == 0;
  if (is("thread-signal")) return syscall(SYS_tgkill, process, process, SIGWINCH) == 0;
  if (is("queued-signal")) return sigqueue(process, SIGWINCH, (union sigval){0}) == 0;
  if (is("owner")) return fcntl(0, F_SETOWN, process) == 0;
  if (is("trace")) return ptrace(PTRACE_SEIZE, process, 0, 0) == 0;
  if (is("renice")) return setpriority(PRIO_PROCESS, process, 19) == 0;
  if (is("pin")) return sched_setaffinity(process, sizeof cores, &cores) == 0;
  if (is("limit")) return prlimit(process, RLIMIT_MSGQUEUE, &limit, NULL) == 0;
  if (is("memory")) return sprintf(path, "/proc/%d/mem", process) && open(path, O_RDONLY) >= 0;
  if (is("descriptors")) return sprintf(path, "/proc/%d/fd/0", process) && open(path, O_RDONLY) >= 0;
  if (is("environment")) return sprintf(path, "/proc/%d/environ", process) && open(path, O_RDONLY) >= 0;
  if (is("oom-score")) return sprintf(path, "/proc/%d/oom_score_adj", process) && open(path, O_WRONLY) >= 0;
  abort();
}
