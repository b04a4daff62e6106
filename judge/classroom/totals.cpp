#include "classroom/totals.hpp"

#include <algorithm>

#include "classroom/lateness.hpp"
#include "report/marks.hpp"
#include "report/view.hpp"

namespace judge {
namespace {

using Score = std::optional<double>;

/// An override replaces the score, and an adjustment comes on top of either. `problem` is empty for the
/// total.
Score overridden_and_adjusted(Score score, const StudentResult& student, const std::string& problem) {
  if (const Score replaced = points_given(student, problem, override_item)) score = replaced;
  const Score added = points_given(student, problem, adjust_item);
  return score && added ? std::max(0.0, round_score(*score + *added)) : score;
}

void mark_problem(StudentResult& student, std::size_t index) {
  Result& result = student.results[index];
  const Score automatic = automatic_score_of(result);
  const bool has_work = !student.submissions[index].digest.empty() || !student.attachments.empty();
  const bool earns_nothing = failed_gate(result) != nullptr;
  Score score = automatic;
  bool is_manual = false;
  for (auto& line : result.groups) {
    if (!line.manual) continue;
    is_manual = true;
    line.score = points_given(student, result.problem, line.name);
    const auto test = std::ranges::find(result.tests, line.name, &TestResult::name);
    if (test != result.tests.end()) test->awarded = line.score;
    if (earns_nothing || (!line.score && !has_work)) line.score = 0;
    score = score && line.score ? Score(round_score(*score + *line.score)) : std::nullopt;
  }
  result.score = overridden_and_adjusted(score, student, result.problem);
  result.automatic_score = is_manual || result.score != automatic ? automatic : std::nullopt;
}

Score weighted_sum(const std::vector<ProblemSummary>& problems, const StudentResult& student,
                   const auto& score_of) {
  double sum = 0;
  for (std::size_t i = 0; i < problems.size(); ++i) {
    const Score score = std::invoke(score_of, student.results[i]);
    if (!score && problems[i].weight != 0) return std::nullopt;
    sum += problems[i].weight * score.value_or(0);
  }
  return round_score(sum);
}

Score after_penalty(const StudentResult& student, Score raw) {
  return raw ? Score(round_score(*raw - late_penalty(student, *raw))) : std::nullopt;
}

}  // namespace

void total_scores(const std::vector<ProblemSummary>& problems, StudentResult& student) {
  double most = 0;
  for (std::size_t i = 0; i < problems.size(); ++i) {
    mark_problem(student, i);
    most += problems[i].weight * problems[i].max_score;
  }
  student.max_score = round_score(most);
  student.raw_score = weighted_sum(problems, student, &Result::score);
  student.penalty = student.raw_score ? Score(late_penalty(student, *student.raw_score)) : std::nullopt;
  student.score = overridden_and_adjusted(after_penalty(student, student.raw_score), student, "");
  student.automatic_score = after_penalty(student, weighted_sum(problems, student, automatic_score_of));
}

}  // namespace judge
