#include "classroom/lms_gradebooks.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "base/units.hpp"
#include "intake/problem_names.hpp"
#include "report/gradebook.hpp"

namespace judge {
namespace {

const CsvRow& header_of(const Roster& roster) { return roster.table.rows[roster.table.header]; }

/// A Chinese or Japanese editor may have widened the brackets.
std::string canvas_header(std::string_view cell) {
  return replace_all(replace_all(trim(cell), "（", "("), "）", ")");
}

/// The assignment of a header such as `Lab 3 (991)`, or empty if it is not an assignment's.
std::string_view canvas_title(std::string_view cell) {
  const std::string header = canvas_header(cell);
  const std::size_t bracket = header.rfind('(');
  if (bracket == std::string::npos || !header.ends_with(')')) return "";
  const std::string number = header.substr(bracket + 1, header.size() - bracket - 2);
  if (!parse_number<std::size_t>(number)) return "";
  const std::string_view opened = cell.substr(0, cell.rfind(number));
  return trim(opened.substr(0, start_of_character(opened, opened.size() - 1)));
}

constexpr std::string_view brightspace_suffix = " Points Grade";

/// The item of a header such as `Lab 3 Points Grade <Numeric MaxPoints:10 Weight:5>`, or empty.
std::string_view brightspace_title(std::string_view header) {
  const std::size_t suffix = header.rfind(brightspace_suffix);
  return suffix == std::string_view::npos ? "" : header.substr(0, suffix);
}

/// The export's column for the assignment. Warns if it has none, since a slip would then make a new one.
std::optional<std::size_t> assignment_column(const Roster& exported, const std::string& assignment,
                                             std::string_view (*title_of)(std::string_view),
                                             const Warn& warn) {
  const CsvRow& header = header_of(exported);
  std::vector<std::size_t> exact;
  std::vector<std::size_t> alike;
  std::vector<std::string> titles;
  for (std::size_t i = 0; i < header.cells.size(); ++i) {
    const std::string_view title = title_of(header.cell(i));
    if (title.empty()) continue;
    titles.push_back(fmt::format("'{}'", title));
    if (title == assignment || header.cell(i) == assignment) exact.push_back(i);
    if (name_key(title) == name_key(assignment)) alike.push_back(i);
  }
  const auto& columns = exact.empty() ? alike : exact;
  if (columns.size() > 1) {
    throw InputError(exported.file, header.line, static_cast<int>(columns[1]) + 1,
                     escape_line(fmt::format("several columns are called '{}'; give the whole header, as in "
                                             "--assignment '{}'",
                                             assignment, header.cell(columns[1]))));
  }
  if (!columns.empty()) return columns.front();
  warn(fmt::format("{} has no column for '{}', so the marks are for a new one{}", exported.file, assignment,
                   titles.empty() ? "" : "; --assignment can name " + join(titles, ", ")));
  return std::nullopt;
}

const CsvRow* row_with_id(const Roster& exported, const std::string& id) {
  const auto row = std::ranges::find(exported.rows, id, [](const RosterRow& one) { return one.ids.front(); });
  return row == exported.rows.end() ? nullptr : &exported.table.rows[row->index];
}

std::optional<std::size_t> column_keyed(const Roster& roster, std::string_view key) {
  const auto& cells = header_of(roster).cells;
  const auto found = std::ranges::find(cells, key, name_key);
  return found == cells.end() ? std::nullopt : std::optional<std::size_t>(found - cells.begin());
}

/// Students carry their id in the first roster only.
void require_first(const Roster& exported, const std::vector<Roster>& rosters) {
  if (&exported != &rosters.front()) {
    throw InputError(fmt::format("give {} as the first --roster", exported.file));
  }
}

/// The row of `Points Possible`. Its label may be translated, but it is the last row above the students.
const CsvRow& points_row(const Roster& exported) {
  const auto& rows = exported.table.rows;
  const auto labelled =
      std::ranges::find(rows, "pointspossible", [](auto& row) { return name_key(row.cell(0)); });
  if (labelled != rows.end()) return *labelled;
  if (exported.rows.front().index - 1 > exported.table.header) return rows[exported.rows.front().index - 1];
  throw InputError(exported.file, header_of(exported).line, 1,
                   "there is no row 'Points Possible' to scale the marks to; export the gradebook again");
}

}  // namespace

std::string canvas_gradebook(const ClassResult& result, const std::vector<Roster>& rosters,
                             const std::string& assignment, Upload& upload, const Warn& warn) {
  if (std::ranges::any_of(result.students, [](auto& student) { return student.address.anonymous; })) {
    throw InputError(
        "this download is anonymous, and Canvas would read its ids as other users'; post the grades or turn "
        "anonymous grading off, and download it again");
  }
  const auto exported = std::ranges::find_if(rosters, [](const Roster& roster) {
    return column_keyed(roster, "id") &&
           std::ranges::any_of(header_of(roster).cells, [](const std::string& cell) {
             return !canvas_title(trim(cell)).empty() || name_key(cell) == "sisloginid";
           });
  });
  const bool has_export = exported != rosters.end();
  if (has_export && result.layout != "canvas") require_first(*exported, rosters);
  if (!has_export) {
    warn(
        "without Canvas's gradebook export as --roster, marks are not scaled, and replace any that Canvas "
        "holds");
    if (result.layout != "canvas") {
      warn("this class is not a Canvas download, so Canvas may not know its ids");
    }
  }
  std::optional<std::size_t> column;
  if (has_export) column = assignment_column(*exported, assignment, canvas_title, warn);
  std::string title = assignment;
  Maximum maximum;
  if (column) {
    title = canvas_header(header_of(*exported).cell(*column));
    maximum = Maximum::read(points_row(*exported).cell(*column), exported->file, points_row(*exported).line,
                            *column);
  }
  // Canvas reads a decimal comma only in a file with semicolons.
  const char separator = maximum.decimal_comma ? ';' : ',';
  std::string text = csv_line({"Student", "ID", "Section", spreadsheet_text(title)}, separator);
  if (!result.students.empty()) {
    const std::string points = format_score(maximum.points.value_or(result.students.front().max_score));
    text +=
        csv_line({"Points Possible", "", "", maximum.decimal_comma ? replace_all(points, ".", ",") : points},
                 separator);
  }
  for (const auto& student : result.students) {
    const std::string& id = has_export && result.layout != "canvas" ? student.address.roster_id : student.id;
    const CsvRow* row = has_export ? row_with_id(*exported, id) : nullptr;
    if (has_export && row == nullptr) {
      upload.leave_unknown(student, "export");
    } else if (const auto mark =
                   upload.mark_for(student, {std::string(column ? row->cell(*column) : "")}, maximum)) {
      text += csv_line(
          {spreadsheet_text(student.name), spreadsheet_text(id), spreadsheet_text(student.section), *mark},
          separator);
    }
  }
  return text;
}

std::string brightspace_gradebook(const ClassResult& result, const std::vector<Roster>& rosters,
                                  const std::string& assignment, Upload& upload, const Warn& warn) {
  const auto exported = std::ranges::find_if(rosters, [](const Roster& roster) {
    return column_keyed(roster, "orgdefinedid") || column_keyed(roster, "username");
  });
  if (exported == rosters.end()) {
    throw InputError(
        "--format brightspace needs the students' OrgDefinedId or Username: export the grades, and add "
        "--roster FILE");
  }
  require_first(*exported, rosters);
  const CsvRow& header = header_of(*exported);
  const auto column = assignment_column(*exported, assignment, brightspace_title, warn);
  const std::string_view heading = column ? header.cell(*column) : "";
  constexpr std::string_view label = "MaxPoints:";
  Maximum maximum;
  if (const std::size_t at = heading.rfind(label); at != std::string_view::npos) {
    const std::string_view rest = heading.substr(at + label.size());
    maximum = Maximum::read(rest.substr(0, rest.find_first_of(" >")), exported->file, header.line,
                            column.value_or(0));
  } else if (column && !result.students.empty()) {
    warn(fmt::format("the export does not give the item's maximum, so the marks are out of {}",
                     format_score(result.students.front().max_score)));
  }
  std::vector<std::size_t> id_columns;
  for (const char* key : {"orgdefinedid", "username"}) {
    if (const auto found = column_keyed(*exported, key)) id_columns.push_back(*found);
  }
  const auto line = [&](const CsvRow& row, const std::string& mark, const char* end) {
    auto cells = list_of(id_columns, [&](std::size_t i) { return spreadsheet_text(row.cell(i)); });
    cells.insert(cells.end(), {mark, end});
    return csv_line(cells);
  };
  std::string text = line(header,
                          spreadsheet_text(fmt::format(
                              "{}{}", column ? brightspace_title(heading) : assignment, brightspace_suffix)),
                          "End-of-Line Indicator");
  for (const auto& student : result.students) {
    const CsvRow* row = row_with_id(*exported, student.address.roster_id);
    if (row == nullptr) {
      upload.leave_unknown(student, "export");
    } else if (const auto mark =
                   upload.mark_for(student, {std::string(column ? row->cell(*column) : "")}, maximum)) {
      text += line(*row, *mark, "#");
    }
  }
  return text;
}

}  // namespace judge
