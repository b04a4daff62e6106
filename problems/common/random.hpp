#pragma once

#include <cstdint>
#include <utility>

// SplitMix64. The distributions of <random> and std::shuffle differ between standard libraries, and a seed
// must give the same test everywhere. For the same reason, never draw twice in one expression: the order
// in which arguments are evaluated differs between compilers.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  // From 0 to count - 1. The bias of the remainder is below one in 2^33.
  int below(int count) { return static_cast<int>(next() % static_cast<std::uint64_t>(count)); }

  // Both ends included.
  int between(int low, int high) { return low + below(high - low + 1); }

  template <typename Items>
  void shuffle(Items& items) {
    for (int last = static_cast<int>(items.size()) - 1; last > 0; --last) {
      std::swap(items[last], items[below(last + 1)]);
    }
  }

 private:
  std::uint64_t state_;
};
