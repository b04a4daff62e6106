/* A generator whose child takes the given name, tries to get away, and holds standard output for 20 seconds. */
#include <stdio.h>
#include <sys/prctl.h>
#include <unistd.h>
int main(int count, char** arguments) {
  int ready[2];
  char byte;
  if (count < 2 || pipe(ready) != 0) return 1;
  if (fork() == 0) {
    prctl(PR_SET_NAME, arguments[1]);
    setsid();
    setpgid(0, 0);
    return write(ready[1], "+", 1) + sleep(20);
  }
  close(ready[1]);
  return read(ready[0], &byte, 1) != 1 || puts("1 2") < 0;
}
