#include "classroom/gradebook_export.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "intake/problem_names.hpp"

namespace judge {

std::vector<std::size_t> columns_of_assignment(const CsvRow& header, const std::string& assignment,
                                               const TitlesOf& titles_of) {
  std::vector<std::size_t> exact;
  std::vector<std::size_t> alike;
  for (std::size_t i = 0; i < header.cells.size(); ++i) {
    for (const std::string_view title : titles_of(header.cell(i))) {
      if (title.empty()) continue;
      if (title == assignment || header.cell(i) == assignment) exact.push_back(i);
      if (name_key(title) == name_key(assignment)) alike.push_back(i);
    }
  }
  return exact.empty() ? alike : exact;
}

std::optional<std::size_t> assignment_column(const Roster& exported, const GradebookRequest& request,
                                             std::string_view (*title_of)(std::string_view)) {
  const std::string& assignment = request.assignment;
  const CsvRow& header = exported.table.header_row();
  const auto columns = columns_of_assignment(
      header, assignment, [&](std::string_view cell) { return std::vector{title_of(cell)}; });
  if (columns.size() > 1) {
    throw InputError(exported.file, header.line, static_cast<int>(columns[1]) + 1,
                     escape_line(fmt::format("several columns are called '{}'; give the whole header, as in "
                                             "--assignment '{}'",
                                             assignment, header.cell(columns[1]))));
  }
  if (!columns.empty()) return columns.front();
  std::vector<std::string> titles;
  for (std::size_t i = 0; i < header.cells.size(); ++i) {
    const std::string_view title = title_of(header.cell(i));
    if (!title.empty()) titles.push_back(fmt::format("'{}'", title));
  }
  request.warn(fmt::format("{} has no column for '{}', so the marks are for a new one{}", exported.file,
                           assignment,
                           titles.empty() ? "" : "; --assignment can name " + join(titles, ", ")));
  return std::nullopt;
}

const CsvRow* row_with_id(const Roster& exported, const std::string& id) {
  const auto row = std::ranges::find(exported.rows, id, &RosterRow::main_id);
  return row == exported.rows.end() ? nullptr : &exported.table.rows[row->index];
}

std::optional<std::size_t> column_called(const CsvRow& header, std::string_view keys) {
  for (std::size_t i = 0; i < header.cells.size(); ++i) {
    if (lists_word(keys, name_key(header.cell(i)))) return i;
  }
  return std::nullopt;
}

void require_first(const Roster& exported, const std::vector<Roster>& rosters) {
  if (&exported != &rosters.front()) {
    throw InputError(fmt::format("give {} as the first --roster", exported.file));
  }
}

}  // namespace judge
