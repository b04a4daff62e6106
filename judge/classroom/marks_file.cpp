#include "classroom/marks_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "config/yaml/yaml.hpp"
#include "intake/csv.hpp"
#include "report/gradebook.hpp"
#include "report/marks.hpp"

namespace judge {
namespace {

constexpr std::array<std::string_view, 5> mark_columns{"student", "problem", "item", "points", "comment"};

std::vector<std::string> mark_headings(const CsvRow& row) {
  std::vector<std::string> names;
  for (std::size_t i = 0; i < row.cells.size(); ++i) names.push_back(to_lower(row.cell(i)));
  return names;
}

int score_marks_header(const CsvTable& table, std::size_t row) {
  const auto names = mark_headings(table.rows[row]);
  return static_cast<int>(
      std::ranges::count_if(mark_columns, [&](auto name) { return contains(names, name); }));
}

bool is_all_digits(std::string_view text) { return !text.empty() && std::ranges::all_of(text, is_digit); }

bool is_work_digest(std::string_view text) {
  return text.size() > 1 && text.starts_with('w') &&
         text.find_first_not_of("0123456789abcdef", 1) == std::string_view::npos;
}

double points_in(const std::string& cell, const MarkRow& row) {
  std::string text = replace_all(replace_all(cell, "\u2212", "-"), ",", ".");
  if (text.starts_with('+') && !text.starts_with("+-")) text.erase(0, 1);
  const auto points = parse_number<double>(text);
  if (!points || !std::isfinite(*points)) {
    row.fail(in_quotes(cell) + " is not a number of points; write it as 7.5 or -2");
  }
  const std::size_t comma = cell.find(',');
  if (comma != std::string::npos && cell.size() - comma == 4 && std::abs(*points) >= 1) {
    row.fail(in_quotes(cell) + " may mean thousands or decimals; write it without a comma");
  }
  return round_score(*points);
}

class MarksReader {
 public:
  MarksReader(std::string_view bytes, const std::string& file)
      : file_(file),
        table_(parse_csv(bytes, file, score_marks_header)),
        headings_(table_.rows.empty() ? std::vector<std::string>() : mark_headings(table_.header_row())) {}

  std::vector<MarkRow> rows() const {
    if (table_.rows.empty()) return {};
    check_header();
    std::vector<MarkRow> rows;
    for (std::size_t i = table_.header + 1; i < table_.rows.size(); ++i) {
      const CsvRow& row = table_.rows[i];
      // Files that were pasted together repeat the header.
      if (to_lower(cell(row, "points")) == "points") continue;
      const bool accepts = to_lower(cell(row, "item")) == accept_item;
      if (accepts || !cell(row, "points").empty() || !cell(row, "comment").empty()) rows.push_back(read(row));
    }
    return rows;
  }

 private:
  void check_header() const {
    for (const auto name : mark_columns) {
      const auto count = std::ranges::count(headings_, name);
      if (count == 1) continue;
      throw InputError(file_, table_.header_row().line, 1,
                       fmt::format("the header has {} column '{}'; write student,problem,item,points,comment",
                                   count == 0 ? "no" : "more than one", name));
    }
  }

  /// A column that the header does not name is taken to follow the last one.
  std::string cell(const CsvRow& row, std::string_view name) const {
    const auto column = static_cast<std::size_t>(std::ranges::find(headings_, name) - headings_.begin());
    const std::string_view text = row.cell(column);
    const bool is_guarded = text.starts_with('\'') && text.find_first_of("=+-@") != std::string_view::npos &&
                            text.find_first_of("=+-@") == text.find_first_not_of("' ");
    return std::string(text.substr(is_guarded ? 1 : 0));
  }

  MarkRow read(const CsvRow& cells) const {
    MarkRow row{cell(cells, "student"),
                {.problem = cell(cells, "problem"),
                 .item = cell(cells, "item"),
                 .comment = escape_controls(cell(cells, "comment")),
                 .work = to_lower(cell(cells, "work"))},
                file_,
                cells.line};
    const std::string points = cell(cells, "points");
    if (!points.empty()) row.mark.points = points_in(points, row);
    if (table_.separator == ',' && row.mark.work.empty() && !points.empty() && !has_text(points, ".") &&
        is_all_digits(row.mark.comment)) {
      row.fail(fmt::format("this reads as {0} points with the comment '{1}'; write {0}.{1}, or use words",
                           points, row.mark.comment));
    }
    if (!row.mark.work.empty() && !is_work_digest(row.mark.work)) {
      row.fail(fmt::format("{} is no value for 'work'; put a comment that holds '{}' in double quotes",
                           in_quotes(cell(cells, "work")), table_.separator));
    }
    return row;
  }

  const std::string& file_;
  CsvTable table_;
  std::vector<std::string> headings_;
};

}  // namespace

std::string MarkRow::place() const { return line > 0 ? fmt::format("{}:{}", file, line) : file; }

void MarkRow::fail(std::string_view message) const {
  if (line > 0) throw InputError(file, line, 1, message);
  throw InputError(
      fmt::format("a mark in {} no longer fits: {}. Give the marks with --marks", file, message));
}

std::vector<MarkRow> parse_marks(std::string_view bytes, const std::string& file) {
  return MarksReader(bytes, file).rows();
}

std::string unmarked_csv(const ClassResult& result) {
  std::string rows;
  for (const auto& student : result.students) {
    for (std::size_t i = 0; i < result.problems.size(); ++i) {
      for (const GroupResult* item : unmarked_items(student, i)) {
        rows += csv_line({spreadsheet_text(student.id), spreadsheet_text(result.problems[i].id),
                          spreadsheet_text(item->name), "", "", student.submissions[i].work,
                          spreadsheet_text(student.name), format_score(item->max_score)});
      }
    }
  }
  if (rows.empty()) return "";
  return csv_line({"student", "problem", "item", "points", "comment", "work", "name", "max_points"}) + rows;
}

}  // namespace judge
