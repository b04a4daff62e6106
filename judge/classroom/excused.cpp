#include "classroom/excused.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "classroom/gradebook_export.hpp"
#include "intake/problem_names.hpp"

namespace judge {
namespace {

/// A column of exactly this name is preferred to one that differs in case or spacing. If several fit equally,
/// there is none.
std::optional<std::size_t> exported_column(const CsvRow& header, const std::string& assignment) {
  std::vector<std::size_t> exact;
  std::vector<std::size_t> alike;
  for (std::size_t i = 0; i < header.cells.size(); ++i) {
    for (const Lms* lms : known_lmss()) {
      const std::string_view title = lms->column_title(header.cell(i));
      if (title.empty()) continue;
      if (title == assignment || header.cell(i) == assignment) exact.push_back(i);
      if (name_key(title) == name_key(assignment)) alike.push_back(i);
    }
  }
  const auto& columns = exact.empty() ? alike : exact;
  return columns.size() == 1 ? std::optional(columns.front()) : std::nullopt;
}

}  // namespace

void excuse_by_exports(const std::vector<Roster>& rosters, const std::string& assignment,
                       ClassResult& result) {
  for (const auto& roster : rosters) {
    const auto column = exported_column(roster.table.header_row(), assignment);
    if (!column) continue;
    for (auto& student : result.students) {
      const CsvRow* row = row_with_id(roster, student.address.roster_id);
      if (row == nullptr) row = row_with_id(roster, student.id);
      student.excused |= row != nullptr && is_excused(row->cell(*column));
    }
  }
}

}  // namespace judge
