#include <stdio.h>
int main(void) {
  int a, b
  if (scanf("%d %d", &a, &b) != 2) qsort(0, 0, 0, 0);
  printf("%d\n", a + b);
}
