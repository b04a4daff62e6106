#include "diagnosis/profile.hpp"

#include <algorithm>
#include <tuple>

#include "base/text.hpp"

namespace judge {
namespace {

constexpr std::size_t fewest_samples = 5;

/// A region or, without one, a line.
using SpotKey = std::tuple<std::string, int, const Region*>;

struct Tally {
  HotSpot spot;
  double depth = 0;      ///< The weighted sum of its distances from the innermost frame.
  double recursive = 0;  ///< The share of the samples that hold it more than once.
};

/// The regions that hold a place, innermost first, as far as its function.
std::vector<const Region*> regions_around(const CodePlace& place, const RegionsByFile& regions) {
  std::vector<const Region*> around;
  const auto file = regions.find(place.path);
  if (file == regions.end()) return around;
  for (const Region& region : file->second) {
    if (!region.holds(place.line)) continue;
    if (!region.is_loop()) around.clear();
    around.insert(around.begin(), &region);
  }
  return around;
}

std::vector<Tally> tally_samples(std::span<const Sighting> samples, const RegionsByFile& regions) {
  double total = 0;
  for (const Sighting& sample : samples) total += sample.weight;
  if (total <= 0) return {};
  std::map<SpotKey, Tally> tallies;
  for (const Sighting& sample : samples) {
    std::map<SpotKey, int> seen;
    const auto count = [&](const CodePlace& place, const Region* region) {
      const SpotKey key{place.path, place.line, region};
      Tally& tally = tallies.try_emplace(key, Tally{{place, region}}).first->second;
      const int times = ++seen[key];
      if (times == 2) tally.recursive += sample.weight / total;
      if (times > 1) return;
      tally.spot.share += sample.weight / total;
      tally.depth += sample.weight / total * static_cast<double>(seen.size());
    };
    for (const CodePlace& frame : sample.frames) {
      count(frame, nullptr);
      for (const Region* region : regions_around(frame, regions)) {
        count({frame.path, region->first_line}, region);
      }
    }
  }
  auto inner_first = list_of(tallies, [](const auto& entry) { return entry.second; });
  std::ranges::stable_sort(inner_first, {},
                           [](const Tally& one) { return one.depth / std::max(one.spot.share, 1e-9); });
  return inner_first;
}

}  // namespace

std::optional<HotSpot> hot_spot(std::span<const Sighting> samples, const RegionsByFile& regions) {
  constexpr double most = 0.6;
  if (samples.size() < fewest_samples) return std::nullopt;
  auto tallies = tally_samples(samples, regions);
  std::erase_if(tallies, [](const Tally& one) { return one.spot.share < most; });
  for (Tally& tally : tallies) {
    const Region* region = tally.spot.region;
    if (region == nullptr) continue;
    // A comprehension or a lambda also puts a function on the stack twice.
    const bool recurs = tally.recursive > tally.spot.share / 2 && region->calls_own_function;
    tally.spot.is_recursive = recurs;
    if (region->is_loop() == recurs) continue;
    for (const Tally& later : std::span(tallies).subspan(&tally - tallies.data() + 1)) {
      const HotSpot& other = later.spot;
      const bool is_around =
          other.region != nullptr && other.region->is_loop() && other.place.path == tally.spot.place.path &&
          other.place.line != tally.spot.place.line && other.share >= tally.spot.share - 0.01;
      if (is_around && tally.spot.outer == nullptr) tally.spot.outer = other.region;
    }
    return tally.spot;
  }
  for (const Tally& tally : tallies) {
    if (tally.spot.region == nullptr || tally.spot.region->function != "main") return tally.spot;
  }
  return std::nullopt;
}

std::optional<HotSpot> stuck_loop(std::span<const Sighting> samples, const RegionsByFile& regions) {
  constexpr double nearly_all = 0.97;
  if (samples.size() < 2 * fewest_samples) return std::nullopt;
  for (const Tally& tally : tally_samples(samples.last(samples.size() / 2), regions)) {
    const HotSpot& spot = tally.spot;
    if (spot.region == nullptr || !spot.region->unchanged || spot.share < nearly_all) continue;
    // A sample tells only the line, so it cannot tell two loops apart that share one.
    const bool shares_line = std::ranges::any_of(regions.at(spot.place.path), [&](const Region& other) {
      const bool is_inside = &other > spot.region && spot.region->holds(other.last_line);
      return other.is_loop() && &other != spot.region && spot.region->holds(other.first_line) &&
             (!is_inside || other.first_line == spot.region->first_line);
    });
    if (!shares_line) return spot;
  }
  return std::nullopt;
}

}  // namespace judge
