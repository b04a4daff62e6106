#include <stdio.h>
volatile char cells[1 << 30];
int main(void) {
  cells[1 << 29] = 3;
  printf("%d\n", cells[1 << 29]);
}
