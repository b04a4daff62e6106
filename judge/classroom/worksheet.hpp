#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/upload.hpp"
#include "intake/csv.hpp"
#include "intake/roster.hpp"
#include "model/class_result.hpp"

namespace judge {

/// Moodle's offline grading worksheet, in any language.
class Worksheet {
 public:
  /// Throws an InputError that names `file`.
  Worksheet(std::string_view bytes, std::string_view file);

  /// The participants as a roster, for a worksheet whose headers `parse_roster` does not know. The names in
  /// the download show which column, if any, holds the teams.
  Roster participants(const std::vector<std::string>& download_names, TimesMatter times) const;

  bool is_in_english() const;

  /// Throws InputError unless marks can be written: the assignment must have points, not a scale.
  void check_maximum() const;

  /// Throws InputError if teams were graded without this worksheet, and so bear their groups' numbers.
  void check_teams(const ClassResult& result) const;

  /// Returns the worksheet with the grades and comments that `upload` allows, and all other cells unchanged.
  std::string filled(const ClassResult& result, Upload& upload) const;

 private:
  const CsvRow& header() const { return table_.rows[table_.header]; }
  std::string_view cell_under(const CsvRow& row, std::string_view keys) const;
  std::optional<std::size_t> find_maximum_column() const;
  std::optional<std::size_t> find_comment_column() const;
  std::optional<std::size_t> find_team_column(const std::vector<std::string>& download_names) const;
  Maximum maximum_in(const CsvRow& row) const;
  void fill_row(CsvRow& row, const StudentResult& student, Upload& upload) const;

  std::string file_;
  CsvTable table_;
  std::vector<std::size_t> participant_rows_;
  std::size_t grade_column_ = 0;
  std::optional<std::size_t> maximum_column_;
  std::optional<std::size_t> comment_column_;
};

}  // namespace judge
