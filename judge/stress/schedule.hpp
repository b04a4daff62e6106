#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace judge {

/// What one run of the generator is given.
struct Draw {
  std::int64_t size = 0;
  std::uint32_t seed = 0;  ///< 31 bits.
};

/// An endless sequence of draws that depends on nothing but its arguments. Each round climbs from the
/// smallest size to the largest, and lingers on the small ones, which are cheap and easy to read.
class Schedule {
 public:
  Schedule(std::int64_t smallest, std::int64_t largest, std::uint64_t seed);

  Draw at(std::size_t index) const;

  /// The sizes that every round visits, rising.
  const std::vector<std::int64_t>& rungs() const { return rungs_; }

 private:
  std::uint64_t seed_;
  std::vector<std::int64_t> rungs_;
  std::vector<std::size_t> round_;  ///< The rung of each draw.
};

}  // namespace judge
