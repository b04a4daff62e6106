/* Succeeds only if the C library, and in C++ also the unwinding of an exception, work as linked. */
#include <stdio.h>
#include <stdlib.h>

int main(void) {
  char text[8];
  if (sprintf(text, "%.1f", 2.5) != 3 || atof(text) < 2) return 1;
#ifdef __cplusplus
  try {
    throw new int(0);
  } catch (int* code) {
    return *code;
  }
#endif
  return 0;
}
