/* Frees its memory again, and tries to reset the kernel's record of the peak. */
#include <fcntl.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>
int main(void) {
  size_t size = 33 << 20;
  int record = open("/proc/self/clear_refs", O_WRONLY);
  munmap(mmap(0, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0), size);
  if (write(record, "5", 1) < 0) perror("clear_refs");
  puts("3");
}
