#include <fcntl.h>
#include <unistd.h>

int main(void) {
  int file = open("scratch", O_WRONLY | O_CREAT, 0600);
  for (long round = 0; round < 100000000; round++) {
    if (pwrite(file, "x", 1, 0) != 1 || fsync(file) != 0) return 1;
  }
}
