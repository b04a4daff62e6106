#include "stress/schedule.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "base/hash.hpp"

namespace judge {
namespace {

constexpr std::size_t most_rungs = 16;
constexpr std::size_t most_draws_a_rung = 8;
constexpr std::size_t fewest_draws_a_rung = 2;

}  // namespace

Schedule::Schedule(std::int64_t smallest, std::int64_t largest, std::uint64_t seed)
    : seed_(seed), rungs_{smallest} {
  while (rungs_.back() < largest) {
    const auto left = static_cast<double>(most_rungs - rungs_.size());
    const double from = std::max(1.0, static_cast<double>(rungs_.back()));
    const double next = from * std::pow(static_cast<double>(largest) / from, 1 / left);
    const bool is_last = left == 1 || next >= static_cast<double>(largest);
    rungs_.push_back(is_last ? largest : std::max(rungs_.back() + 1, static_cast<std::int64_t>(next)));
  }
  for (std::size_t rung = 0; rung < rungs_.size(); ++rung) {
    const std::size_t fewer = (most_draws_a_rung - fewest_draws_a_rung + 1) * rung / rungs_.size();
    round_.insert(round_.end(), most_draws_a_rung - fewer, rung);
  }
}

Draw Schedule::at(std::size_t index) const {
  const std::string digest = Hasher().add("stress").add(seed_).add(index).digest();
  const std::uint64_t for_seed = std::stoull(digest.substr(0, 8), nullptr, 16);
  const std::uint64_t for_size = std::stoull(digest.substr(8, 15), nullptr, 16);

  const std::size_t rung = round_[index % round_.size()];
  std::int64_t size = rungs_[rung];
  // Every second round uses a random size between this rung and the one below, so that any size can occur.
  if (rung > 0 && index / round_.size() % 2 == 1) {
    size -= static_cast<std::int64_t>(for_size % static_cast<std::uint64_t>(size - rungs_[rung - 1]));
  }
  return {size, static_cast<std::uint32_t>(for_seed >> 1)};
}

}  // namespace judge
