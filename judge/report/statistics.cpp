#include "report/statistics.hpp"

#include <algorithm>
#include <vector>

namespace judge {

std::optional<ScoreStatistics> score_statistics(const ClassResult& result) {
  const bool is_automatic = std::ranges::any_of(result.students, [](const StudentResult& student) {
    return !student.score && student.automatic_score;
  });
  std::vector<double> scores;
  double sum = 0;
  for (const auto& student : result.students) {
    const auto score = is_automatic ? student.automatic_score : student.score;
    if (score) sum += scores.emplace_back(*score);
  }
  if (scores.empty()) return std::nullopt;
  std::ranges::sort(scores);
  return {{.mean = sum / static_cast<double>(scores.size()),
           .median = (scores[(scores.size() - 1) / 2] + scores[scores.size() / 2]) / 2,
           .is_automatic = is_automatic}};
}

}  // namespace judge
