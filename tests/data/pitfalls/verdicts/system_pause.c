#include <stdio.h>
#include <stdlib.h>
int main(void) {
  puts("3");
  system("pause");
  return 0;
}
