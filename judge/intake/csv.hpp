#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

struct CsvRow {
  int line = 0;
  std::vector<std::string> cells;

  /// The cell without surrounding blanks, or empty text if the row is too short.
  std::string_view cell(std::size_t column) const;
};

struct CsvTable {
  char separator = ',';
  std::vector<CsvRow> rows;
  std::size_t header = 0;  ///< The index of the row with the columns' names.
  int header_score = 0;    ///< 0 if no row looks like a header.

  const CsvRow& header_row() const { return rows[header]; }
};

/// Reads a table as spreadsheets save it; `staff_text` decodes it. The separator and the header row are those
/// that `score_header` rates highest. Throws InputError; `file` is for its message.
CsvTable parse_csv(std::string_view bytes, std::string_view file,
                   const std::function<int(const CsvTable&, std::size_t row)>& score_header);

}  // namespace judge
