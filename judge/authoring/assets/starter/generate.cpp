// Usage: generate COUNT SEED. Prints one input.
#include <cstdio>
#include <cstdlib>
#include <random>

int main(int argc, char** argv) {
  if (argc != 3) return 1;
  const int count = std::atoi(argv[1]);
  // The engine gives the same numbers everywhere; the standard's distributions do not.
  std::mt19937_64 random(std::atoll(argv[2]));
  constexpr long long largest = 1'000'000'000;
  std::printf("%d\n", count);
  for (int i = 1; i <= count; ++i) {
    const long long number = static_cast<long long>(random() % (2 * largest + 1)) - largest;
    std::printf("%lld%c", number, i < count ? ' ' : '\n');
  }
}
