#pragma once

#include <cstdint>
#include <optional>

#include "diagnosis/probe.hpp"

namespace judge {

/// One program's CPU time on the stress generator's smallest input, and on two larger ones.
struct GrowthTimes {
  Duration start{};
  Duration smaller{};
  Duration larger{};
};

struct Growth {
  std::int64_t smaller_size = 0;
  std::int64_t larger_size = 0;
  GrowthTimes submission;
  GrowthTimes reference;
  bool was_stopped = false;  ///< The submission did not finish at the larger size.
};

/// Empty unless the submission's time clearly grows faster than the size, and than the reference's.
Message growth_message(const Growth& growth);

/// Times both on generated inputs of rising size, until the submission is slow enough to measure. Nothing if
/// the problem has no generator, or the submission fails or stays too fast to measure.
std::optional<Growth> measure_growth(const FailedRun& failed);

}  // namespace judge
