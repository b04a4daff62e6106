#include <stdio.h>
#include <string.h>
char cells[96 << 20];
int main(void) {
  memset(cells, 3, sizeof cells);
  printf("%d\n", ((volatile char*)cells)[12345]);
}
