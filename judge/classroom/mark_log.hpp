#pragma once

#include <deque>
#include <map>
#include <vector>

#include "base/files.hpp"
#include "model/mark_edit.hpp"

namespace judge {

using MarkEdits = std::vector<const MarkEdit*>;

/// Every edit that the judge has read, which gives both the current marks and their history. Its file has an
/// edit on each line, and only ever grows.
class MarkLog {
 public:
  /// The log is empty if there is no such file. Throws InputError if the file is damaged.
  explicit MarkLog(const fs::path& file = {});
  MarkLog(const MarkLog&) = delete;
  MarkLog& operator=(const MarkLog&) = delete;

  void add(MarkEdit edit);

  /// Adds the new edits to the file, after any that another judge has put there meanwhile. The caller holds
  /// the folder's lock.
  void save() const;

  const std::deque<MarkEdit>& edits() const { return edits_; }

  /// In the order of their first edits.
  const std::vector<MarkCell>& cells() const { return cells_; }

  /// Oldest first.
  const MarkEdits& history(const MarkCell& cell) const;

  /// The cells of the comments that have ever stood at this place.
  std::vector<MarkCell> comments_at(MarkCell place) const;

  /// The edits that give the cell its value, as nothing replaces them.
  MarkEdits current(const MarkCell& cell) const;

 private:
  fs::path file_;
  std::deque<MarkEdit> edits_;
  std::size_t stored_count_ = 0;
  std::vector<MarkCell> cells_;
  std::map<MarkCell, MarkEdits> by_cell_;
};

/// Whether the edits hold more than one value.
bool is_conflict(const MarkEdits& current);

/// An edit's source for a message, without the way up from `--out`.
std::string source_name(std::string_view source);

/// `marks.csv:12`.
std::string row_of(const MarkEdit& edit);

}  // namespace judge
