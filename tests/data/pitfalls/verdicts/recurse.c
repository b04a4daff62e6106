/* Recurses as deep as its input says, with frames that no optimiser can drop. */
#include <stdio.h>
long descend(long depth) {
  volatile long frame[8] = {1};
  return depth == 0 ? 0 : descend(depth - 1) + frame[0];
}
int main(void) {
  long depth;
  if (scanf("%ld", &depth) == 1) printf("%ld\n", descend(depth));
}
