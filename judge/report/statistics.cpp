#include "report/statistics.hpp"

#include <algorithm>
#include <vector>

namespace judge {

std::optional<ScoreStatistics> score_statistics(const ClassResult& result) {
  std::vector<double> scores;
  double sum = 0;
  for (const auto& student : result.students) {
    if (student.score) sum += scores.emplace_back(*student.score);
  }
  if (scores.empty()) return std::nullopt;
  std::ranges::sort(scores);
  return {{.mean = sum / static_cast<double>(scores.size()),
           .median = (scores[(scores.size() - 1) / 2] + scores[scores.size() / 2]) / 2}};
}

}  // namespace judge
