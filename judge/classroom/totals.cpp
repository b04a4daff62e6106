#include "classroom/totals.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "classroom/lateness.hpp"
#include "report/marks.hpp"
#include "report/view.hpp"

namespace judge {
namespace {

using Score = std::optional<double>;

/// The points of the rubric entries that were applied under an item; absent if none was.
Score rubric_points(const StudentResult& student, const std::string& problem, const std::string& item) {
  Score sum;
  for (const auto& mark : student.marks) {
    if (mark.from_rubric && mark.problem == problem && item_above(mark.item) == item) {
      sum = sum.value_or(0) + mark.points.value_or(0);
    }
  }
  return sum;
}

Score manual_score(const StudentResult& student, const std::string& problem, const GroupResult& line) {
  const Score stated = points_given(student, problem, line.name);
  const Score entries = rubric_points(student, problem, line.name);
  if (!entries) return stated;
  return std::clamp(round_score(stated.value_or(line.max_score) + *entries), 0.0, line.max_score);
}

/// An override replaces the score, and an adjustment comes on top of either. `problem` is empty for the
/// total.
Score overridden_and_adjusted(Score score, const StudentResult& student, const std::string& problem) {
  if (contains(student.unsettled_marks, problem)) return std::nullopt;
  if (const Score replaced = points_given(student, problem, override_item)) score = replaced;
  const double added = points_given(student, problem, adjust_item).value_or(0) +
                       rubric_points(student, problem, adjust_item).value_or(0);
  return score && added != 0 ? std::max(0.0, round_score(*score + added)) : score;
}

void mark_problem(StudentResult& student, std::size_t index) {
  Result& result = student.results[index];
  const Score automatic = automatic_score_of(result);
  const bool has_work = !student.submissions[index].digest.empty() || !student.attachments.empty();
  const bool earns_nothing = failed_gate(result) != nullptr;
  Score score = result.held && !is_accepted(student, result.problem) ? std::nullopt : automatic;
  bool is_manual = false;
  for (auto& line : result.groups) {
    if (!line.manual) continue;
    is_manual = true;
    line.score = manual_score(student, result.problem, line);
    const auto test = std::ranges::find(result.tests, line.name, &TestResult::name);
    if (test != result.tests.end()) test->awarded = line.score;
    if (earns_nothing || (!line.score && !has_work)) line.score = 0;
    score = score && line.score ? Score(round_score(*score + *line.score)) : std::nullopt;
  }
  result.score = overridden_and_adjusted(score, student, result.problem);
  result.automatic_score = is_manual || result.held || result.score != automatic ? automatic : std::nullopt;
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
  if (student.penalty && points_given(student, "", override_item)) student.penalty = 0;
  student.score = overridden_and_adjusted(after_penalty(student, student.raw_score), student, "");
  student.automatic_raw_score = weighted_sum(problems, student, [&](const Result& result) {
    return result.held && !is_settled(student, result.problem) ? std::nullopt : automatic_score_of(result);
  });
  student.automatic_score = after_penalty(student, student.automatic_raw_score);
}

}  // namespace judge
