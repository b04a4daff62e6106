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

bool is_work_digest(std::string_view text) {
  return text.size() > 1 && text.starts_with('w') &&
         text.find_first_not_of("0123456789abcdef", 1) == std::string_view::npos;
}

/// Drops the `'` that keeps a spreadsheet from running text as a formula.
std::string unguarded(std::string_view text) {
  const std::size_t sign = text.find_first_of("=+-@");
  const bool is_guarded =
      text.starts_with('\'') && sign != std::string_view::npos && sign == text.find_first_not_of("' \t\n");
  return std::string(text.substr(is_guarded ? 1 : 0));
}

class MarksReader {
 public:
  MarksReader(std::string_view bytes, const std::string& name)
      : file_{name},
        table_(parse_csv(bytes, name, score_marks_header)),
        headings_(table_.rows.empty() ? std::vector<std::string>() : mark_headings(table_.header_row())) {}

  MarksFile read() && {
    if (table_.rows.empty()) return std::move(file_);
    check_header();
    for (std::size_t i = table_.header + 1; i < table_.rows.size(); ++i) {
      const CsvRow& row = table_.rows[i];
      // Files that were pasted together repeat the header.
      if (to_lower(cell(row, "points")) == "points") continue;
      const auto is_filled = [&](const char* name) { return !cell(row, name).empty(); };
      if (std::ranges::none_of(std::array{"item", "points", "comment", "edit"}, is_filled)) continue;
      file_.rows.push_back(read(row));
      if (file_.save.empty()) file_.save = escape_line(cell(row, "save"));
    }
    return std::move(file_);
  }

 private:
  void check_header() const {
    for (const auto name : mark_columns) {
      const auto count = std::ranges::count(headings_, name);
      if (count == 1 || (count == 0 && name == "comment")) continue;
      file_.fail(table_.header_row().line,
                 fmt::format("the header has {} column '{}'; write student,problem,item,points,comment",
                             count == 0 ? "no" : "more than one", name));
    }
    const auto has_comments = [](const std::string& heading) { return has_text(heading, "comment"); };
    const auto misnamed = std::ranges::find_if(headings_, has_comments);
    if (misnamed != headings_.end() && !contains(headings_, "comment")) {
      file_.fail(table_.header_row().line, fmt::format("call the column {} 'comment'", in_quotes(*misnamed)));
    }
  }

  std::size_t column(std::string_view name) const {
    const auto found = std::ranges::find(headings_, name);
    // Without its own heading, `work` follows the last column. Whatever else spills over lands there too.
    return found != headings_.end() || name == "work" ? found - headings_.begin() : std::string::npos;
  }

  std::string cell(const CsvRow& row, std::string_view name) const {
    return unguarded(row.cell(column(name)));
  }

  /// Keeps the indentation of the first line, unless it is the one blank that people type after a comma.
  std::string comment_in(const CsvRow& row) const {
    const std::string_view text = row.cell(column("comment"));
    if (text.empty()) return "";
    const std::string_view whole = row.cells[column("comment")];
    const std::size_t start = text.data() - whole.data();
    const std::string_view indent = whole.substr(0, start).substr(start_of_line(whole, start));
    const bool is_code = indent == "\t" || (indent.size() > 1 && is_ascii(indent));
    return escape_controls(is_code ? std::string(indent).append(text) : unguarded(text));
  }

  double points_in(const std::string& cell, int line) const {
    std::string text = replace_all(replace_all(cell, "\u2212", "-"), ",", ".");
    if (text.starts_with('+') && !text.starts_with("+-")) text.erase(0, 1);
    const auto points = parse_number<double>(text);
    if (!points || !std::isfinite(*points)) {
      file_.fail(line, in_quotes(cell) + " is not a number of points; write it as 7.5 or -2");
    }
    const std::size_t comma = cell.find(',');
    if (comma != std::string::npos && cell.size() - comma == 4 && std::abs(*points) >= 1) {
      file_.fail(line, in_quotes(cell) + " may mean thousands or decimals; write it without a comma");
    }
    return round_score(*points);
  }

  int pinned_line(const CsvRow& row) const {
    const std::string text = cell(row, "line");
    const int line = parse_number<int>(without_decimals(text)).value_or(0);
    if (!text.empty() && line < 1) file_.fail(row.line, in_quotes(text) + " is no line; lines count from 1");
    return line;
  }

  MarkRow read(const CsvRow& cells) const {
    const auto word = [&](const char* name) { return escape_line(cell(cells, name)); };
    const std::string replaces = word("replaces");
    MarkRow row{.cell = {word("student"), word("problem"), word("item"), word("file"), pinned_line(cells),
                         word("comment_id")},
                .comment = comment_in(cells),
                .work = to_lower(cell(cells, "work")),
                .marker = word("marker"),
                .line = cells.line,
                .edit = word("edit"),
                .replaces = list_of(split_words(replaces), [](auto id) { return std::string(id); }),
                .removes = !word("edit").empty() && !word("removed").empty()};
    const std::string points = cell(cells, "points");
    if (!points.empty()) row.points = points_in(points, row.line);
    const std::string_view next = cells.cell(column("points") + 1);
    const bool is_comment_or_spill = next == row.comment || column("points") + 1 == headings_.size();
    if (table_.separator == ',' && !is_work_digest(row.work) && !points.empty() && !has_text(points, ".") &&
        is_all_digits(next) && is_comment_or_spill) {
      file_.fail(row.line,
                 fmt::format("this reads as {0} points with the comment '{1}'; write {0}.{1}, or use words",
                             points, next));
    }
    if (!row.work.empty() && !is_work_digest(row.work)) {
      file_.fail(row.line, fmt::format("{} is no value for 'work'; put a comment that holds '{}' in double "
                                       "quotes, under the heading 'comment'",
                                       in_quotes(cell(cells, "work")), table_.separator));
    }
    return row;
  }

  MarksFile file_;
  CsvTable table_;
  std::vector<std::string> headings_;
};

}  // namespace

void MarksFile::fail(int line, std::string_view message) const { throw InputError(name, line, 1, message); }

MarksFile parse_marks(std::string_view bytes, const std::string& name) {
  return MarksReader(bytes, name).read();
}

MarksFile stored_marks(const ClassResult& result, const std::string& source) {
  MarksFile file{source, source};
  const auto add = [&](const std::string& student, const Mark& mark) {
    file.rows.push_back({{student, mark.problem, mark.item, mark.file, mark.line},
                         mark.from_rubric ? std::nullopt : mark.points,
                         mark.from_rubric ? "" : mark.comment,
                         mark.work,
                         mark.marker});
  };
  for (const auto& entry : result.rubric) add("", entry);
  for (const auto& student : result.students) {
    for (const auto& mark : student.marks) add(student.id, mark);
  }
  return file;
}

std::string_view without_decimals(std::string_view text) {
  const std::size_t point = text.find_first_of(".,");
  const bool is_whole = point != std::string_view::npos && is_all_digits(text.substr(0, point)) &&
                        text.size() - point <= 3 &&
                        text.find_first_not_of('0', point + 1) == std::string_view::npos;
  return is_whole ? text.substr(0, point) : text;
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
