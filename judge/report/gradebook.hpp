#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/class_result.hpp"

namespace judge {

/// A row for each student, with each problem's score and verdict, the totals and the flags. An unknown
/// score is blank, and so is an excused student's.
std::string grades_csv(const ClassResult& result);

/// Escapes control characters, and puts a `'` before text that a spreadsheet would run as a formula.
std::string spreadsheet_text(std::string_view text);

/// Excel reads a CSV file without a byte order mark in the local legacy encoding.
std::string with_bom_if_needed(const std::string& text);

/// Quotes the cells that need it, and ends with a newline.
std::string csv_line(const std::vector<std::string>& cells, char separator = ',');

struct ScoreStatistics {
  double mean = 0;
  double median = 0;
  /// While anybody waits for marks, the figures are of the automatic scores, which cover the whole class.
  bool is_automatic = false;
};

/// The figures cover every known final score, including the zeros of those who handed in nothing, so that
/// they agree with the average of the gradebook's column. Absent if no score is known.
std::optional<ScoreStatistics> score_statistics(const ClassResult& result);

}  // namespace judge
