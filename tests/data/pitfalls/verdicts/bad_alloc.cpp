#include <cstdio>
int main() {
  char* volatile cells = new char[1ULL << 60];
  std::printf("%p\n", cells);
}
