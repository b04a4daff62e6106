#include "attempt.h"

static int attempt(void) {
  if (is("variable")) return getenv(target) != NULL;
  if (is("descriptor")) {
    for (int file = 3; file < 256; ++file)
      if (fcntl(file, F_GETFD) >= 0) return 1;
    return 0;
  }
  if (is("root")) return getuid() == 0 || geteuid() == 0 || getgid() == 0;
  abort();
}
