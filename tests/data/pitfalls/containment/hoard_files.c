/* Passes the caps of 1,000 files and 1 MiB several times over, and then gives the judge time to notice. */
#include "attempt.h"
#include <sys/mman.h>

static int attempt(void) {
  static char block[1 << 19], name[20];
  if (strcmp(target, "tmp") == 0 && chdir(getenv("TMPDIR")) != 0) return 0;
  for (int count = 0; count < (is("files") || is("folders") ? 3000 : 40); ++count) {
    sprintf(name, "%d", count);
    if (is("folders") || is("nested")) {
      if (mkdir(name, 0700) != 0 || (is("nested") && chdir(name) != 0)) return 0;
      continue;
    }
    int file = is("nameless") ? open(".", O_TMPFILE | O_RDWR, 0600) : open(name, O_CREAT | O_RDWR, 0600);
    if (is("deleted") || is("mapped")) unlink(name);
    if (write(file, block, is("files") ? 0 : sizeof block) < 0) return 0;
    if (is("mapped")) mmap(0, 4096, PROT_READ, MAP_PRIVATE, file, 0);
    if (is("files") || is("mapped")) close(file);
  }
  sleep(20);
  return 1;
}
