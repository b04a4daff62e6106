#include "intake/csv.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {
namespace {

constexpr std::size_t rows_searched_for_header = 30;

struct SplitCsv {
  CsvTable table;
  int open_quote_line = 0;  ///< The line of a quote that is not closed yet, or 0.
};

/// Text after a closing quote, as in `"Bob" Smith`, stays in its cell. libcsv would either refuse such a file
/// or read the next rows into that cell.
SplitCsv split_csv(std::string_view text, char separator) {
  SplitCsv candidate{{separator}};
  int line = 1;
  CsvRow row{line, {""}};
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    std::string& cell = row.cells.back();
    line += c == '\n' ? 1 : 0;
    if (candidate.open_quote_line != 0) {
      if (c == '"' && !text.substr(at + 1).starts_with('"')) {
        candidate.open_quote_line = 0;
      } else {
        cell += c;
        at += c == '"' ? 1 : 0;
      }
    } else if (c == '"' && cell.size() < 8 && trim(cell).empty()) {
      candidate.open_quote_line = line;
      cell.clear();
    } else if (c == separator) {
      row.cells.emplace_back();
    } else if (c == '\n') {
      candidate.table.rows.push_back(std::exchange(row, {line, {""}}));
    } else {
      cell += c;
    }
  }
  if (row.cells != std::vector<std::string>{""}) candidate.table.rows.push_back(std::move(row));
  return candidate;
}

}  // namespace

std::string_view CsvRow::cell(std::size_t column) const {
  constexpr std::string_view no_break_space = "\u00a0";
  std::string_view text = column < cells.size() ? trim(cells[column]) : "";
  while (text.starts_with(no_break_space)) text = trim(text.substr(no_break_space.size()));
  while (text.ends_with(no_break_space)) text = trim(text.substr(0, text.size() - no_break_space.size()));
  return text;
}

CsvTable parse_csv(std::string_view bytes, std::string_view file,
                   const std::function<int(const CsvTable&, std::size_t)>& score_header) {
  if (bytes.starts_with("PK\x03\x04") || normalize_text(bytes).find('\0') != std::string::npos) {
    throw InputError(fmt::format("{} is not text; in the spreadsheet, save it as CSV", file));
  }
  const std::string text = staff_text(bytes, file, "; `judge merge` takes it as --encoding");
  SplitCsv best;
  std::pair<int, std::size_t> best_fit;  // The header's score, and then its number of columns.
  for (const char separator : {',', ';', '\t', '|'}) {
    SplitCsv candidate = split_csv(text, separator);
    CsvTable& table = candidate.table;
    std::pair<int, std::size_t> fit;
    for (std::size_t row = 0; row < std::min(table.rows.size(), rows_searched_for_header); ++row) {
      const int score = score_header(table, row);
      if (score <= fit.first) continue;
      fit = {score, table.rows[row].cells.size()};
      table.header = row;
      table.header_score = score;
    }
    if (separator != ',' && fit <= best_fit) continue;
    best_fit = fit;
    best = std::move(candidate);
  }
  if (best.open_quote_line != 0) {
    throw InputError(file, best.open_quote_line, 1, "a quote on this line is never closed");
  }
  return std::move(best.table);
}

}  // namespace judge
