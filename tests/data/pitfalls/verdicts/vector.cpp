#include <cstdio>
#include <vector>
int main() {
  std::vector<char> cells(96 << 20, 3);
  std::printf("%d\n", static_cast<volatile char*>(cells.data())[12345]);
}
