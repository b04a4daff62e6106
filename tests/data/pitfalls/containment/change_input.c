#include "attempt.h"
#include <sys/mman.h>

static int attempt(void) {
  int reopened = open("/dev/stdin", O_RDWR);
  if (is("write")) return write(0, "x", 1) == 1 || write(reopened, "x", 1) == 1;
  if (is("truncate")) return ftruncate(0, 1) == 0 || ftruncate(reopened, 1) == 0;
  if (is("map")) return mmap(0, 1, PROT_WRITE, MAP_SHARED, reopened, 0) != MAP_FAILED;
  abort();
}
