#include <stdio.h>
#include <stdlib.h>
int main(void) {
  int *n = malloc(2 * sizeof(int));
  if (scanf("%d %d", &n[0], &n[1]) != 2) return 1;
  if (n[1] == 0) n = NULL;
  printf("%d\n", n[0] + n[1]);
}
