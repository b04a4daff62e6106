#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/class_result.hpp"

namespace judge {

/// A row of a marks file, not yet checked against a class.
struct MarkRow {
  MarkCell cell;
  std::optional<double> points;
  std::string comment;
  std::string work;
  std::string marker;
  int line = 0;  ///< 0 for a mark that comes from stored results.

  // A row that the class report saved is one edit of one cell, and says which edits it replaces.
  std::string edit;
  std::vector<std::string> replaces;
  bool removes = false;

  /// Whether a person wrote the row into a file, and so can mend it there.
  bool is_typed() const { return line > 0 && edit.empty(); }
};

struct MarksFile {
  std::string name;    ///< For messages.
  std::string source;  ///< As in MarkEdit.
  std::string save;
  std::vector<MarkRow> rows;

  [[noreturn]] void fail(int line, std::string_view message) const;
};

/// The rows that hold an item, points or a comment. Throws InputError; `name` is for its message.
MarksFile parse_marks(std::string_view bytes, const std::string& name);

/// The rubric and the marks that results hold, as the rows of a file.
MarksFile stored_marks(const ClassResult& result, const std::string& source);

/// The text without the `.0` that a spreadsheet may add to a whole number.
std::string_view without_decimals(std::string_view text);

/// A marks file with an empty row for each manual test that waits for its mark. Empty if none does.
std::string unmarked_csv(const ClassResult& result);

}  // namespace judge
