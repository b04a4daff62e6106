#include "problems/common/random.hpp"

#include <doctest/doctest.h>

#include <map>
#include <string>

TEST_CASE("random: gives the published values of SplitMix64") {
  Random random(0);
  CHECK(random.next() == 0xe220a8397b1dcdaf);
  CHECK(random.next() == 0x6e789e6aa1b965f4);
}

TEST_CASE("random: a shuffle reaches every order about equally often") {
  Random random(1);
  std::map<std::string, int> counts;
  for (int i = 0; i < 6000; ++i) {
    std::string items = "abc";
    random.shuffle(items);
    ++counts[items];
  }
  CHECK(counts.size() == 6);
  for (const auto& count : counts) CHECK(std::abs(count.second - 1000) < 100);
}
