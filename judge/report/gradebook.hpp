#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/class_result.hpp"

namespace judge {

/// A row for each student, with each problem's score and verdict, the totals and the flags. An unknown
/// score is blank.
std::string grades_csv(const ClassResult& result);

/// Escapes control characters, and puts a `'` before text that a spreadsheet would run as a formula.
std::string spreadsheet_text(std::string_view text);

/// For a CSV file: without a byte order mark, Excel reads it in the local legacy encoding.
std::string with_bom_if_needed(const std::string& text);

/// Quotes the cells that need it, and ends with a newline.
std::string csv_line(const std::vector<std::string>& cells, char separator = ',');

}  // namespace judge
