/* Preloaded, this makes the judge hold 300 MiB. */
#include <sys/mman.h>
#include <unistd.h>

__attribute__((constructor)) static void hold(void) {
  int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE;
  if (mmap(0, 300 << 20, PROT_READ | PROT_WRITE, flags, -1, 0) != MAP_FAILED) (void)!write(2, "ballast\n", 8);
}
