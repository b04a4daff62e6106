#include <stdio.h>
int main(void) {
  int a, b;
  FILE *in = fopen("/dev/stdin", "r"), *out = fopen("/dev/stdout", "w");
  if (fscanf(in, "%d %d", &a, &b) == 2) fprintf(out, "%d\n", a + b);
}
