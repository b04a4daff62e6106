#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "intake/csv.hpp"
#include "intake/roster.hpp"
#include "model/class_result.hpp"

namespace judge {

/// Moodle's offline grading worksheet, in any language.
class Worksheet {
 public:
  /// Throws an InputError that names `file`.
  Worksheet(std::string_view bytes, std::string_view file);

  /// The participants as a roster, for a worksheet whose headers `parse_roster` does not know.
  Roster participants() const;

  bool is_in_english() const;

  /// Returns the worksheet with grades and comments filled in and all other cells unchanged. Adds to
  /// `warnings`.
  std::string filled(const ClassResult& result, std::vector<std::string>& warnings) const;

 private:
  std::optional<std::size_t> find_maximum_column() const;
  std::optional<std::size_t> find_comment_column() const;
  std::string_view maximum_in(const CsvRow& row) const;
  void fill_row(CsvRow& row, const StudentResult& student) const;

  CsvTable table_;
  std::vector<std::size_t> participant_rows_;
  std::size_t grade_column_ = 0;
  std::optional<std::size_t> maximum_column_;
  std::optional<std::size_t> comment_column_;
};

}  // namespace judge
