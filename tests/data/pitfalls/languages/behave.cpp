#include <cstdio>
#include <cstring>
long descend(long depth) {
  volatile long frame = 1;
  return depth == 0 ? 0 : descend(depth - 1) + frame;
}
int main() {
  char way[20];
  long n;
  if (std::scanf("%19s %ld", way, &n) != 2) return 1;
  if (!std::strcmp(way, "recurse")) n = descend(n);
  if (!std::strcmp(way, "crash")) throw 1;
  for (long at = 0; !std::strcmp(way, "hold") && at < n; ++at) {
    char* volatile block = new char[1 << 20];
    std::memset(block, 1, 1 << 20);
  }
  std::printf("%ld\n", n);
}
