#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/class_result.hpp"

// In every gradebook, a score that a JE left unknown is blank.

namespace judge {

/// A row for each student, with each problem's score and verdict, the totals and the flags.
std::string grades_csv(const ClassResult& result);

/// What Canvas's gradebook imports.
std::string canvas_csv(const ClassResult& result, std::string_view assignment);

/// Escapes control characters, and puts a `'` before text that a spreadsheet would run as a formula.
std::string spreadsheet_text(std::string_view text);

/// Quotes the cells that need it, and ends with a newline.
std::string csv_line(const std::vector<std::string>& cells, char separator = ',');

}  // namespace judge
