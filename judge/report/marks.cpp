#include "report/marks.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "report/view.hpp"

namespace judge {

bool has_manual_tests(const ClassResult& result) {
  return std::ranges::any_of(result.problems, [](const ProblemSummary& one) { return !one.manual.empty(); });
}

bool is_marked_by_people(const ClassResult& result) {
  return has_manual_tests(result) ||
         std::ranges::any_of(result.students, [](const StudentResult& one) { return !one.marks.empty(); });
}

std::optional<double> points_given(const StudentResult& student, std::string_view problem,
                                   std::string_view item) {
  for (const auto& mark : student.marks) {
    if (mark.points && mark.problem == problem && mark.item == item) return mark.points;
  }
  return std::nullopt;
}

std::vector<const GroupResult*> unmarked_items(const StudentResult& student, std::size_t problem) {
  const Result& result = student.results.at(problem);
  if (result.score || points_given(student, "", override_item)) return {};
  std::vector<const GroupResult*> items;
  for (const auto& line : result.groups) {
    if (line.manual && !line.score) items.push_back(&line);
  }
  return items;
}

bool is_overruled(const StudentResult& student) {
  const auto is_open = [](const Result& result) { return result.verdict == Verdict::JE && !result.score; };
  return points_given(student, "", override_item) || std::ranges::none_of(student.results, is_open);
}

bool waits_for_marks(const StudentResult& student) {
  for (std::size_t i = 0; i < student.results.size(); ++i) {
    if (!unmarked_items(student, i).empty()) return true;
  }
  return false;
}

std::string waiting_text(const ClassResult& result) {
  const auto count = std::ranges::count_if(result.students, waits_for_marks);
  if (count == 0) return "";
  return fmt::format("the score of {} is blank until a person has marked their work",
                     plural(count, "student"));
}

std::string mark_label(const Mark& mark, const StudentResult& student) {
  if (!mark.points) return mark.item;
  const std::string points = format_score(*mark.points);
  if (mark.item == override_item) {
    return (mark.problem.empty() ? "Final score set to " : "Score set to ") + points;
  }
  if (mark.item == adjust_item) return (*mark.points > 0 ? "Adjusted by +" : "Adjusted by ") + points;
  for (const auto& result : student.results) {
    for (const auto& line : result.groups) {
      if (result.problem != mark.problem || !line.manual || line.name != mark.item) continue;
      return fmt::format("{}: {}", mark.item, score_out_of(mark.points, line.max_score));
    }
  }
  return fmt::format("{}: {}", mark.item, points);
}

std::string marks_text(const StudentResult& student) {
  const auto words_of = [&](const Mark& mark) {
    const std::string label = mark_label(mark, student);
    const std::string comment = replace_all(mark.comment, "\n", " ");
    const bool names_problem = !mark.problem.empty() && student.results.size() > 1;
    return fmt::format("{}{}{}{}", names_problem ? "[" + mark.problem + "] " : "", label,
                       label.empty() || comment.empty() ? "" : " - ", comment);
  };
  return join(list_of(student.marks, words_of), "; ");
}

}  // namespace judge
