#pragma once

#include <compare>
#include <optional>
#include <string>
#include <vector>

namespace judge {

/// The smallest thing that a marker changes: an item's points, one comment, or whether an item applies.
struct MarkCell {
  std::string student;  ///< Empty where a rubric entry is defined.
  std::string problem;
  std::string item;
  std::string file;
  int line = 0;
  std::string comment_id;  ///< Tells the comments at one place apart. Empty for points.

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the comparisons that the compiler writes.
  auto operator<=>(const MarkCell&) const = default;
};

/// What a cell holds. An item such as `accept` applies with neither points nor a comment.
struct MarkValue {
  bool is_set = false;
  std::optional<double> points;
  std::string comment;

  bool operator==(const MarkValue&) const = default;
};

/// One change of one cell. A cell holds the values of the edits that no other edit replaces, so the order in
/// which edits arrive does not matter. Two different values are a conflict.
struct MarkEdit {
  MarkCell cell;
  MarkValue value;
  std::string work;  ///< As in Mark.
  std::string id;
  std::vector<std::string> replaces;
  /// The edit gives the cell no value. It only records what its file holds, such as a copy of another's row.
  bool is_passive = false;

  std::string marker;
  std::string source;  ///< The file, relative to `--out`.
  std::string save;    ///< Which of the report's saves the file is; empty for a plain marks file.
  int row = 0;         ///< The line of that file.
  std::string time;    ///< When the judge first read the edit.
};

}  // namespace judge
