/* Prints the bytes that its input spells in hexadecimal. */
#include <stdio.h>
int main(void) {
  for (unsigned byte; scanf("%2x", &byte) == 1;) putchar(byte);
}
