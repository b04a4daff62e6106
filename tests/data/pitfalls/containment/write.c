#include "attempt.h"
#include <utime.h>

static int attempt(void) {
  char other[4200];
  sprintf(other, "%s.%s", target, way);
  if (is("append")) return write(open(target, O_WRONLY | O_APPEND), "x", 1) == 1;
  if (is("create")) return creat(other, 0600) >= 0;
  if (is("mkdir")) return mkdir(other, 0700) == 0;
  if (is("fifo")) return mkfifo(other, 0600) == 0;
  if (is("symlink")) return symlink(target, other) == 0;
  if (is("link")) return link(target, other) == 0;
  if (is("truncate")) return truncate(target, 0) == 0;
  if (is("open-truncating")) return open(target, O_RDONLY | O_TRUNC) >= 0;
  if (is("open-truncating-blind")) return open(target, O_ACCMODE | O_TRUNC) >= 0;
  if (is("chmod")) return chmod(target, 0700) == 0;
  if (is("fchmod")) return fchmod(open(target, O_RDONLY), 0700) == 0;
  if (is("chown")) return chown(target, getuid(), getgid()) == 0;
  if (is("touch")) return utime(target, NULL) == 0;
  if (is("unlink")) return unlink(target) == 0;
  if (is("rename")) return rename(target, other) == 0;
  abort();
}
