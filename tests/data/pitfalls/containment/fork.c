/* Starts one child, which holds standard output for 20 seconds. */
#include "attempt.h"
#include <spawn.h>

static int attempt(void) {
  char* sleeper[] = {"/bin/sleep", "20", NULL};
  unsigned long clone3_arguments[8] = {[4] = SIGCHLD};
  pid_t child = -1;
  if (is("spawn")) return posix_spawn(&child, sleeper[0], NULL, NULL, sleeper, environ) == 0;
  if (is("fork")) child = fork();
  else if (is("vfork")) child = vfork();
  else if (is("clone3")) child = syscall(SYS_clone3, clone3_arguments, sizeof clone3_arguments);
  else abort();
  if (child == 0) _exit(execv(sleeper[0], sleeper));
  return child > 0;
}
