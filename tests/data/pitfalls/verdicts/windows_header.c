#include <windows.h>
int main(void) { Sleep(1); }
