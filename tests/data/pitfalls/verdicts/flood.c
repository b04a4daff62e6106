/* Writes 512 MiB, if it is let, to where its input says. It ignores every error. */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
int main(void) {
  static char block[1 << 16], where[20], name[20];
  if (scanf("%19s", where) != 1) return 1;
  signal(SIGXFSZ, SIG_IGN);
  memset(block, 'x', sizeof block);
  int file = !strcmp(where, "stdout") ? 1 : !strcmp(where, "stderr") ? 2 : creat("flood", 0600);
  for (int count = 0; count < 8192; ++count) {
    if (!strcmp(where, "files") && count % 8 == 0) {
      close(file);
      sprintf(name, "%d", count);
      file = creat(name, 0600);
    }
    (void)!write(file, block, sizeof block);
  }
  sleep(60);
}
