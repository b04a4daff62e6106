#include "report/text/class_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "report/marks.hpp"
#include "report/text/table.hpp"
#include "report/view.hpp"

namespace judge {
namespace {

constexpr std::size_t widest_heading = 18;
constexpr std::size_t narrowest_heading = 10;

Column problem_column(const ClassResult& result, std::size_t problem, std::size_t heading_width) {
  const auto score_of = [&](const StudentResult& one) {
    return score_or(one.results[problem].score, one.results[problem].held ? "held" : "?");
  };
  std::size_t digits = 0;
  for (const auto& student : result.students) {
    if (student.results[problem].verdict != Verdict::MISSING || student.results[problem].score) {
      digits = std::max(digits, score_of(student).size());
    }
  }
  Column column;
  const ProblemSummary& summary = result.problems[problem];
  column.add(clipped(summary.id, heading_width) +
             (summary.weight == 1 ? "" : fmt::format(" x{}", summary.weight)));
  for (const auto& student : result.students) {
    const Result& graded = student.results[problem];
    const Verdict verdict = graded.verdict;
    column.add(verdict == Verdict::MISSING && (graded.score == 0.0 || graded.held)
                   ? std::string(graded.held ? "held" : verdict_code(verdict))
                   : fmt::format("{:<3} {:>{}}", verdict_code(verdict), score_of(student), digits),
               verdict);
  }
  return column;
}

Column score_column(const ClassResult& result, std::string heading,
                    std::optional<double> StudentResult::*field) {
  Column column{.aligns_right = true};
  column.add(std::move(heading));
  for (const auto& student : result.students) {
    const auto& score = student.*field;
    if (!score) {
      column.add("?", has_judge_error(student) ? std::optional(Verdict::JE) : std::nullopt);
    } else if (field == &StudentResult::penalty) {
      column.add(*score > 0 ? "-" + format_score(*score) : student.late ? "late" : "");
    } else {
      column.add(format_score(*score));
    }
  }
  return column;
}

std::vector<Column> value_columns(const ClassResult& result, std::size_t heading_width) {
  std::vector<Column> columns;
  for (std::size_t i = 0; i < result.problems.size(); ++i) {
    columns.push_back(problem_column(result, i, heading_width));
  }
  if (is_marked_by_people(result)) {
    columns.push_back(score_column(result, "Auto", &StudentResult::automatic_score));
  }
  if (std::ranges::any_of(result.students, &StudentResult::late)) {
    columns.push_back(score_column(result, "Raw", &StudentResult::raw_score));
    columns.push_back(score_column(result, "Late", &StudentResult::penalty));
  }
  columns.push_back(score_column(result, "Score", &StudentResult::score));
  return columns;
}

/// Headings are cut short if that makes all fit in `room`, and leaves them distinct.
std::vector<Column> fitted_columns(const ClassResult& result, std::size_t room) {
  for (std::size_t heading_width = widest_heading; heading_width >= narrowest_heading; --heading_width) {
    std::set<std::string> headings;
    for (const auto& problem : result.problems) headings.insert(clipped(problem.id, heading_width));
    if (headings.size() < result.problems.size()) break;
    auto columns = value_columns(result, heading_width);
    if (width_of(columns) <= room) return columns;
  }
  return value_columns(result, room);
}

}  // namespace

std::string class_table(const ClassResult& result, const Style& style) {
  const std::size_t width = std::max(style.width, 2 * narrowest_name);
  const std::vector<Column> columns = fitted_columns(result, width - narrowest_name);
  const auto rows = list_of(result.students, [](const StudentResult& one) {
    return RowLabel{one.id, one.name};
  });
  return table_text(rows, columns, result.problems.size(), style);
}

}  // namespace judge
