/* Linked into a program that valgrind watches, so that an unset value is caught on the line that prints it, and not
   when the buffer is written at the end. */
#include <stdio.h>

__attribute__((constructor)) static void judge_unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }
