#include <cstdio>
int main() {
  char line[80];
  gets(line);
}
