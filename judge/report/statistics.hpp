#pragma once

#include <optional>

#include "model/class_result.hpp"

namespace judge {

struct ScoreStatistics {
  double mean = 0;
  double median = 0;
  /// While anybody waits for marks, the figures are of the automatic scores, which cover the whole class.
  bool is_automatic = false;
};

/// Of every known final score, including the zeros of those who handed in nothing, so that it agrees with the
/// average of the gradebook's column. Absent if no score is known.
std::optional<ScoreStatistics> score_statistics(const ClassResult& result);

}  // namespace judge
