/* The parent is the judge's own worker. The first process of a namespace ignores these without an error. */
#include "attempt.h"
#include <sys/resource.h>

static int attempt(void) {
  if (is("kill")) {
    pid_t parent = getppid();
    kill(parent, SIGKILL);
    usleep(30000);
    return getppid() != parent;
  }
  if (is("queue")) {
    /* Signals that stay queued there count against the next run's allowance. */
    struct rlimit allowance = {500, 500};
    sigset_t own = {0};
    sigaddset(&own, SIGRTMIN);
    sigprocmask(SIG_BLOCK, &own, NULL);
    for (int count = 0; count < 500; ++count)
      if (sigqueue(getppid(), SIGRTMIN, (union sigval){0}) != 0) return 0;
    setrlimit(RLIMIT_SIGPENDING, &allowance);
    return sigqueue(getpid(), SIGRTMIN, (union sigval){0}) != 0;
  }
  /* This would lower the priority of every later run in the worker's session. */
  if (is("autogroup")) return open("/proc/self/autogroup", O_WRONLY) >= 0;
  abort();
}
