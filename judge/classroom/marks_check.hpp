#pragma once

#include <set>
#include <string>
#include <utility>
#include <vector>

#include "classroom/mark_log.hpp"
#include "classroom/marks_file.hpp"

namespace judge {

/// The `comment_id` of a rubric entry's text.
constexpr const char* entry_text_id = "text";

/// Matches marks to a class, of which it needs only the problems and the students' ids and names.
class MarksChecker {
 public:
  /// The log adds the students who have left, and the rubric entries.
  MarksChecker(const ClassResult& whole_class, const MarkLog& log);

  /// Makes the file's rubric entries known, so that any file may apply them.
  void learn_entries(const MarksFile& file);

  /// Splits the rows into cells, with the spelling of their names corrected. A comment that a person typed
  /// has no `comment_id` yet. Throws InputError for a row that contradicts itself or another.
  std::vector<MarkEdit> cells_of(const MarksFile& file) const;

  /// Why the cell cannot hold this value; empty if it can.
  std::string misfit(const MarkCell& cell, const MarkValue& value) const;

  /// Why this id is surely a slip of the pen, and not a student who has left; empty if it may be one.
  std::string mistyped_id(const std::string& id) const;

  /// `did you mean 'ann'?`, or where to find the ids.
  std::string advice_on_id(const std::string& id) const;

  /// Whether the cell's item has the form `TEST/name` or `adjust/name`.
  bool is_entry(const MarkCell& cell) const;

  const ManualItem* manual_test(const std::string& problem, const std::string& item) const;

 private:
  std::vector<std::string> manual_names(const std::string& problem) const;
  std::vector<std::string> item_names(const std::string& problem) const;
  std::vector<std::string> entry_names(const std::string& problem) const;
  const StudentResult* similar_student(const std::string& id) const;
  MarkCell corrected(MarkCell cell) const;
  bool applies_by_itself(const MarkCell& cell) const;
  std::string misfit_item(const MarkCell& cell) const;
  std::string misfit_points(const MarkCell& cell, double points) const;

  const ClassResult& class_;
  std::vector<std::string> ids_;
  std::set<std::string> marked_ids_;
  std::set<std::pair<std::string, std::string>> entries_;  ///< Each one's problem and item.
};

}  // namespace judge
