/* Linked into each program when a Makefile or a shell starts it, and not the judge's worker. The attempt and the
   worker's id then come from the environment. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

pid_t getppid(void) { return getenv("WORKER") ? atoi(getenv("WORKER")) : syscall(SYS_getppid); }

__attribute__((constructor)) static void read_attempt(void) {
  char* attempt = getenv("ATTEMPT");
  if (attempt) stdin = fmemopen(attempt, strlen(attempt), "r");
}
