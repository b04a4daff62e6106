#include "stress/schedule.hpp"

#include <doctest/doctest.h>

#include <set>

namespace judge {

TEST_CASE("the first hundred draws climb from the smallest size to the largest") {
  using Range = std::pair<std::int64_t, std::int64_t>;
  for (const auto& range : {Range{1, 26}, {0, 3}, {7, 7}, {200, 100000}, {1, 1'000'000'000'000'000'000}}) {
    const Schedule schedule(range.first, range.second, 1);
    CHECK(schedule.at(0).size == range.first);
    std::size_t index = 0;
    for (; index < 100 && schedule.at(index).size < range.second; ++index) {
      CHECK(schedule.at(index).size <= schedule.at(index + 1).size);
    }
    CHECK(schedule.at(index).size == range.second);
  }
}

TEST_CASE("later rounds visit every size of a small range, and none outside it") {
  const Schedule schedule(3, 40, 1);
  std::set<std::int64_t> sizes;
  for (std::size_t index = 0; index < 5000; ++index) sizes.insert(schedule.at(index).size);
  CHECK(sizes.size() == 38);
  CHECK(*sizes.begin() == 3);
  CHECK(*sizes.rbegin() == 40);
}

TEST_CASE("seeds have 31 bits, and differ by draw and by the schedule's seed") {
  std::set<std::uint32_t> seeds;
  for (std::size_t index = 0; index < 200; ++index) {
    seeds.insert(Schedule(1, 9, index % 2).at(index / 2).seed);
  }
  CHECK(seeds.size() == 200);
  CHECK(*seeds.rbegin() < 1U << 31);
}

}  // namespace judge
