#include "report/text/class_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <span>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/view.hpp"

namespace judge {
namespace {

constexpr std::string_view gap = "  ";
constexpr std::size_t widest_heading = 18;
constexpr std::size_t narrowest_heading = 10;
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
  std::string text = escape_line(raw);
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
    const bool id_adds_to_name = student.id != student.name && !student.id.ends_with("-" + student.name);
    const std::string id = id_adds_to_name ? " (" + clipped(student.id, width / 2) + ")" : "";
    column.add(clipped(student.name, width - display_width(id)) + id);
  }
  return column;
}

Column problem_column(const ClassResult& result, std::size_t problem, std::size_t heading_width) {
  const auto score_of = [&](const StudentResult& one) { return score_or(one.results[problem].score, "?"); };
  std::size_t digits = 0;
  for (const auto& student : result.students) digits = std::max(digits, score_of(student).size());
  Column column;
  const ProblemSummary& summary = result.problems[problem];
  column.add(clipped(summary.id, heading_width) +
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

std::vector<Column> value_columns(const ClassResult& result, std::size_t heading_width) {
  std::vector<Column> columns;
  for (std::size_t i = 0; i < result.problems.size(); ++i) {
    columns.push_back(problem_column(result, i, heading_width));
  }
  if (std::ranges::any_of(result.students, &StudentResult::late)) {
    columns.push_back(score_column(result, "Raw", &StudentResult::raw_score));
    columns.push_back(score_column(result, "Late", &StudentResult::penalty));
  }
  columns.push_back(score_column(result, "Score", &StudentResult::score));
  return columns;
}

std::size_t width_of(std::span<const Column> columns) {
  std::size_t width = 0;
  for (const auto& column : columns) width += gap.size() + column.width;
  return width;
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

std::string block(const Column& names, std::span<const Column> columns, const Style& style) {
  std::string text;
  for (std::size_t row = 0; row < names.cells.size(); ++row) {
    text += names.show(row, style);
    for (const auto& column : columns) text.append(gap).append(column.show(row, style));
    text.erase(text.find_last_not_of(' ') + 1) += '\n';
  }
  return text;
}

}  // namespace

std::string class_table(const ClassResult& result, const Style& style) {
  const std::size_t width = std::max(style.width, 2 * narrowest_name);
  const std::vector<Column> columns = fitted_columns(result, width - narrowest_name);
  const std::span all(columns);
  const bool fits = width_of(all) + narrowest_name <= width;
  const Column names =
      name_column(result, fits ? width - width_of(all) : std::max(width / 3, narrowest_name));

  // A table may break after any problem, but not between the columns of totals.
  const auto next_end = [&](std::size_t end) { return end < result.problems.size() ? end + 1 : all.size(); };
  std::vector<std::string> blocks;
  for (std::size_t first = 0, end = 0; first < all.size(); first = end) {
    end = next_end(first);
    while (end < all.size() && names.width + width_of(all.subspan(first, next_end(end) - first)) <= width) {
      end = next_end(end);
    }
    blocks.push_back(block(names, all.subspan(first, end - first), style));
  }
  return join(blocks, "\n");
}

}  // namespace judge
