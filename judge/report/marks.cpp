#include "report/marks.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "report/view.hpp"

namespace judge {
namespace {

std::string signed_points(double points) { return (points > 0 ? "+" : "") + format_score(points); }

bool has_entries(const StudentResult& student, const std::string& problem, const std::string& item) {
  return std::ranges::any_of(student.marks, [&](const Mark& mark) {
    return mark.from_rubric && mark.problem == problem && item_above(mark.item) == item;
  });
}

std::string item_label(const Mark& mark, const StudentResult& student) {
  const std::string item = mark.from_rubric ? item_above(mark.item) : mark.item;
  if (item == accept_item) return mark.stale ? "" : "The tests' score was checked, and stands";
  if (item == excused_item) return "Excused";
  if (!mark.points) return mark.from_rubric ? "" : item;
  const std::string points = format_score(*mark.points);
  if (item == adjust_item) return "Adjusted by " + signed_points(*mark.points);
  if (mark.from_rubric) return fmt::format("{}: {}", item, signed_points(*mark.points));
  if (item == override_item && !mark.problem.empty()) return "Score set to " + points;
  if (item == override_item) {
    return "Final score set to " + points + (student.late_deduction ? ", with no late penalty" : "");
  }
  if (has_entries(student, mark.problem, item)) return fmt::format("{}: {} to start from", item, points);
  for (const auto& result : student.results) {
    const GroupResult* line = result.problem == mark.problem ? find_named(result.groups, item) : nullptr;
    if (line != nullptr) return fmt::format("{}: {}", item, score_out_of(mark.points, line->max_score));
  }
  return fmt::format("{}: {}", item, points);
}

bool has_manual_tests(const ClassResult& result) {
  return std::ranges::any_of(result.problems, [](const ProblemSummary& one) { return !one.manual.empty(); });
}

}  // namespace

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

std::string item_above(std::string_view entry) { return std::string(entry.substr(0, entry.rfind('/'))); }

bool is_accepted(const StudentResult& student, std::string_view problem) {
  return std::ranges::any_of(student.marks, [&](const Mark& mark) {
    return mark.item == accept_item && !mark.stale && (mark.problem.empty() || mark.problem == problem);
  });
}

bool is_settled(const StudentResult& student, std::string_view problem) {
  return is_accepted(student, problem) || points_given(student, problem, override_item) ||
         points_given(student, "", override_item);
}

std::vector<const GroupResult*> unmarked_items(const StudentResult& student, std::size_t problem) {
  const Result& result = student.results.at(problem);
  if (result.score || student.excused || points_given(student, "", override_item)) return {};
  if (contains(student.unsettled_marks, result.problem)) return {};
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

std::string tests_alone(const StudentResult& student) {
  return student.automatic_score == student.score ? "" : score_or(student.automatic_raw_score, "");
}

std::string mark_place(const Mark& mark) {
  if (mark.line == 0) return mark.file;
  return fmt::format("{}line {}", mark.file.empty() ? "" : mark.file + ", ", mark.line);
}

std::string mark_label(const Mark& mark, const StudentResult& student) {
  const std::string place = mark.pinned ? "" : mark_place(mark);
  std::string label = item_label(mark, student);
  if (place.empty()) return label;
  return fmt::format("{}{}{}{}", place, mark.stale ? " of an earlier hand-in" : "", label.empty() ? "" : ": ",
                     label);
}

std::vector<MarkRemark> mark_remarks(const ClassResult& result, const StudentResult& student,
                                     const std::string& problem) {
  std::vector<MarkRemark> remarks;
  for (std::size_t i = 0; i < result.problems.size(); ++i) {
    if (result.problems[i].id != problem) continue;
    for (const auto& line : student.results[i].groups) {
      if (!line.manual || !has_entries(student, problem, line.name)) continue;
      remarks.push_back({fmt::format("{}: {}", line.name, score_out_of(line.score, line.max_score))});
    }
    for (const GroupResult* item : unmarked_items(student, i)) {
      remarks.push_back(
          {fmt::format("{}: {}", item->name, score_out_of({}, item->max_score)), "Not marked yet."});
    }
  }
  for (const auto& mark : student.marks) {
    const std::string label = mark_label(mark, student);
    if (mark.problem != problem || (label.empty() && mark.comment.empty())) continue;
    remarks.push_back({label, mark.comment, mark.pinned ? mark.file : "", mark.pinned ? mark.line : 0});
  }
  return remarks;
}

std::string marks_text(const StudentResult& student) {
  const auto words_of = [&](const Mark& mark) {
    const std::string label = mark_label(mark, student);
    const std::string comment =
        (mark.pinned ? mark_place(mark) + ": " : "") + replace_all(mark.comment, "\n", " ");
    const bool names_problem = !mark.problem.empty() && student.results.size() > 1;
    return fmt::format("{}{}{}{}", names_problem ? "[" + mark.problem + "] " : "", label,
                       label.empty() || comment.empty() ? "" : " - ", comment);
  };
  return join(list_of(student.marks, words_of), "; ");
}

}  // namespace judge
