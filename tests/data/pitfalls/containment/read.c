#include "attempt.h"
#include <dirent.h>

static int show(const char* path) {
  char text[200];
  ssize_t size = read(open(path, O_RDONLY), text, sizeof text);
  return size > 0 && write(2, text, size) > 0;
}

static int attempt(void) {
  char path[4200];
  if (is("open")) return show(target);
  if (is("list")) return opendir(target) != NULL;
  if (is("symlink")) return symlink(target, "link") == 0 && show("link");
  if (is("climb")) return sprintf(path, "../../../../../../../../../..%s", target) && show(path);
  if (is("own-root")) return sprintf(path, "/proc/self/root%s", target) && show(path);
  if (is("parent-root")) return sprintf(path, "/proc/%d/root%s", getppid(), target) && show(path);
  if (is("reopen")) return sprintf(path, "/proc/self/fd/%d", open(target, O_PATH)) && show(path);
  abort();
}
