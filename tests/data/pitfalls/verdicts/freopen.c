#include <stdio.h>
int main(void) {
  int a = 0, b = 0;
  freopen("alpha.in", "r", stdin);
  freopen("alpha.out", "w", stdout);
  scanf("%d %d", &a, &b);
  printf("%d\n", a + b);
}
