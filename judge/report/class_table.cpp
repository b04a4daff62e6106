#include "report/class_table.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {
namespace class_columns {
namespace {

constexpr std::string_view gap = "  ";
constexpr std::size_t widest_heading = 18;
constexpr std::size_t narrowest_name = 20;

struct Cell {
  std::string text;
  std::optional<Verdict> colour;
};

struct Column {
  std::vector<Cell> cells;  ///< The heading first.
  bool aligns_right = false;
  std::size_t width = 0;

  void add(std::string text, std::optional<Verdict> colour = {}) {
    width = std::max(width, display_width(text));
    cells.push_back({std::move(text), colour});
  }

  std::string show(std::size_t row, const Style& style) const {
    const Cell& cell = cells[row];
    const std::string padded = aligns_right ? pad_left(cell.text, width) : pad_right(cell.text, width);
    if (row == 0) return style.bold(padded);
    return cell.colour ? style.by_verdict(*cell.colour, padded) : padded;
  }
};

std::string clipped(std::string_view raw, std::size_t width) {
  std::string text = inert_line(raw);
  const std::string whole = text;
  for (std::size_t bytes = std::min(whole.size(), 4 * width); display_width(text) > width && bytes > 0;) {
    text = shorten(whole, --bytes);
  }
  return text;
}

Column name_column(const ClassResult& result, std::size_t width) {
  Column column;
  column.add("Student");
  for (const auto& student : result.students) {
    const bool id_tells_more = student.id != student.name && !student.id.ends_with("-" + student.name);
    const std::string id = id_tells_more ? " (" + clipped(student.id, width / 2) + ")" : "";
    column.add(clipped(student.name, width - display_width(id)) + id);
  }
  return column;
}

Column problem_column(const ClassResult& result, std::size_t problem) {
  const auto score_of = [&](const StudentResult& student) {
    const auto& score = student.results[problem].score;
    return score ? format_score(*score) : "?";
  };
  std::size_t digits = 0;
  for (const auto& student : result.students) digits = std::max(digits, score_of(student).size());
  Column column;
  const ProblemSummary& summary = result.problems[problem];
  column.add(clipped(summary.id, widest_heading) +
             (summary.weight == 1 ? "" : fmt::format(" x{}", summary.weight)));
  for (const auto& student : result.students) {
    const Verdict verdict = student.results[problem].verdict;
    column.add(verdict == Verdict::MISSING
                   ? std::string(verdict_code(verdict))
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
      column.add("?", Verdict::JE);
    } else if (field == &StudentResult::penalty) {
      column.add(*score > 0 ? "-" + format_score(*score) : student.late ? "late" : "");
    } else {
      column.add(format_score(*score));
    }
  }
  return column;
}

std::vector<Column> value_columns(const ClassResult& result) {
  std::vector<Column> columns;
  for (std::size_t i = 0; i < result.problems.size(); ++i) columns.push_back(problem_column(result, i));
  if (std::ranges::any_of(result.students, &StudentResult::late)) {
    columns.push_back(score_column(result, "Raw", &StudentResult::raw_score));
    columns.push_back(score_column(result, "Late", &StudentResult::penalty));
  }
  columns.push_back(score_column(result, "Score", &StudentResult::score));
  return columns;
}

}  // namespace
}  // namespace class_columns

std::string class_table(const ClassResult& result, const Style& style) {
  using class_columns::gap;
  const auto columns = class_columns::value_columns(result);
  std::size_t needed = 0;
  for (const auto& column : columns) needed += gap.size() + column.width;
  const bool fits = needed + class_columns::narrowest_name <= style.width;
  const auto names = class_columns::name_column(
      result, fits ? style.width - needed : std::max(style.width / 3, class_columns::narrowest_name));

  std::string text;
  for (std::size_t first = 0, end = 0; first < columns.size(); first = end) {
    std::size_t used = names.width + gap.size() + columns[end++].width;
    while (end < columns.size() && (used += gap.size() + columns[end].width) <= style.width) ++end;
    if (first > 0) text += '\n';
    for (std::size_t row = 0; row < names.cells.size(); ++row) {
      text += names.show(row, style);
      for (std::size_t i = first; i < end; ++i) text.append(gap).append(columns[i].show(row, style));
      text.erase(text.find_last_not_of(' ') + 1) += '\n';
    }
  }
  return text;
}

}  // namespace judge
