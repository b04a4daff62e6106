#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "diagnosis/regions.hpp"
#include "diagnosis/watch.hpp"

namespace judge {

/// By the student's file names.
using RegionsByFile = std::map<std::string, std::vector<Region>>;

/// Where most of a run's time went.
struct HotSpot {
  CodePlace place;
  const Region* region = nullptr;  ///< Null for a single line that is in no loop.
  const Region* outer = nullptr;   ///< The next loop of the same file that it runs in, if there is one.
  double share = 0;                ///< The share of the samples in it or in what it calls.
  bool is_recursive = false;
};

/// The innermost loop or recursive function that took most of the time; failing that, such a line or
/// function.
std::optional<HotSpot> hot_spot(std::span<const Sighting> samples, const RegionsByFile& regions);

/// A loop that cannot end, and in which the run stayed at its end.
std::optional<HotSpot> stuck_loop(std::span<const Sighting> samples, const RegionsByFile& regions);

}  // namespace judge
