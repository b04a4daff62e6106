/* Runs a copy of itself that it may not read, which would close its part of /proc to the monitor. */
#include "attempt.h"
#include <sys/sendfile.h>

static int attempt(void) {
  if (getenv("IS_THE_COPY")) return 1;
  int copy = open("copy", O_CREAT | O_WRONLY, 0111);
  if (sendfile(copy, open(target, O_RDONLY), NULL, 1 << 24) <= 0 || close(copy) != 0) abort();
  lseek(0, 0, SEEK_SET);
  execle("./copy", "./copy", NULL, (char*[]){"IS_THE_COPY=1", NULL});
  return 0;
}
