#include <stdio.h>
#include <stdlib.h>
#include <string.h>
long descend(long depth) {
  volatile long frame = 1;
  return depth == 0 ? 0 : descend(depth - 1) + frame;
}
int main(void) {
  char way[20];
  long n;
  if (scanf("%19s %ld", way, &n) != 2) return 1;
  if (!strcmp(way, "recurse")) n = descend(n);
  if (!strcmp(way, "crash")) abort();
  for (long at = 0; !strcmp(way, "hold") && at < n; ++at) {
    char* volatile block = malloc(1 << 20);
    memset(block, 1, 1 << 20);
  }
  printf("%ld\n", n);
}
