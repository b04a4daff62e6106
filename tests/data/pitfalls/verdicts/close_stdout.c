#include <stdio.h>
#include <unistd.h>
int main(void) {
  puts("3");
  fclose(stdout);
  usleep(30000);
}
