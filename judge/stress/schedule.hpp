#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace judge {

/// The arguments for one run of the generator.
struct Draw {
  std::int64_t size = 0;
  std::uint32_t seed = 0;  ///< 31 bits.
};

/// An endless sequence of draws that depends only on the constructor's arguments. Each round goes from the
/// smallest size to the largest. Small sizes come more often, as they are quick to run and easy to read.
class Schedule {
 public:
  Schedule(std::int64_t smallest, std::int64_t largest, std::uint64_t seed);

  Draw at(std::size_t index) const;

  /// The fixed sizes that a round steps through, in rising order.
  const std::vector<std::int64_t>& rungs() const { return rungs_; }

 private:
  std::uint64_t seed_;
  std::vector<std::int64_t> rungs_;
  std::vector<std::size_t> round_;  ///< For each draw of a round, an index into `rungs_`.
};

}  // namespace judge
