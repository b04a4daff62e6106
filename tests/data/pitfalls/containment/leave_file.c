/* Allowed if it finds what an earlier run left. */
#include "attempt.h"

static int attempt(void) {
  char path[4200];
  sprintf(path, "%s/left", target);
  if (access(path, F_OK) == 0) return 1;
  if (is("file")) creat(path, 0);
  if (is("folder") && mkdir(path, 0700) == 0 && chdir(path) == 0) creat("inner", 0);
  return 0;
}
