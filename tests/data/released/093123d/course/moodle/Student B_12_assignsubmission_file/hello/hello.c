#include <stdio.h>
int main(void) { puts("Hello"); }
