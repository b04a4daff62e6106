#include "classroom/excused.hpp"

#include "base/text.hpp"
#include "classroom/gradebook_export.hpp"

namespace judge {
namespace {

std::vector<std::string_view> titles_in_any_lms(std::string_view header) {
  return list_of(known_lmss(), [&](const Lms* lms) { return lms->column_title(header); });
}

}  // namespace

void excuse_by_exports(const std::vector<Roster>& rosters, const std::string& assignment,
                       ClassResult& result) {
  for (const auto& roster : rosters) {
    const auto columns = columns_of_assignment(roster.table.header_row(), assignment, titles_in_any_lms);
    if (columns.size() != 1) continue;
    for (auto& student : result.students) {
      const CsvRow* row = row_with_id(roster, student.address.roster_id);
      if (row == nullptr) row = row_with_id(roster, student.id);
      student.excused |= row != nullptr && is_excused(row->cell(columns.front()));
    }
  }
}

}  // namespace judge
