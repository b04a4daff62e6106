#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/class_result.hpp"

namespace judge {

/// A row of a marks file, not yet checked against a class.
struct MarkRow {
  std::string student;
  Mark mark;
  std::string file;
  int line = 0;  ///< 0 for a mark that comes from stored results.

  /// `file:line`.
  std::string place() const;

  [[noreturn]] void fail(std::string_view message) const;
};

/// The rows that hold points or a comment. Throws InputError; `file` is for its message.
std::vector<MarkRow> parse_marks(std::string_view bytes, const std::string& file);

/// A marks file with an empty row for each manual test that waits for its mark. Empty if none does.
std::string unmarked_csv(const ClassResult& result);

}  // namespace judge
