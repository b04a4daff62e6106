#include <stdio.h>
int main(void) {
  long a, b;
  if (scanf("%ld %ld", &a, &b) != 2) return 1;
  for (volatile long spin = a; spin > 100;) {}
  printf("%ld\n", a + b);
}
