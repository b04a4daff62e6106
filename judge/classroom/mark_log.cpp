#include "classroom/mark_log.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/json/results.hpp"

namespace judge {
namespace {

std::string log_text(const fs::path& file) { return fs::exists(file) ? normalize_text(read_file(file)) : ""; }

}  // namespace

MarkLog::MarkLog(const fs::path& file) : file_(file) {
  const std::string text = log_text(file);
  int number = 0;
  for (const auto line : split_lines(text)) {
    ++number;
    if (trim(line).empty()) continue;
    auto edit = parse_edit_json(line);
    if (!edit) {
      throw InputError(display_path(file), number, 1,
                       "this line of the marks' history is damaged; restore the file, or delete the line");
    }
    add(std::move(*edit));
  }
  stored_count_ = edits_.size();
}

void MarkLog::add(MarkEdit edit) {
  MarkEdits& history = by_cell_[edit.cell];
  if (history.empty()) cells_.push_back(edit.cell);
  history.push_back(&edits_.emplace_back(std::move(edit)));
}

void MarkLog::save() const {
  if (stored_count_ == edits_.size()) return;
  std::string text = log_text(file_);
  if (!text.empty() && !text.ends_with('\n')) text += '\n';
  for (std::size_t i = stored_count_; i < edits_.size(); ++i) text += edit_json(edits_[i]);
  write_file(file_, text, Durability::Flushed);
}

const MarkEdits& MarkLog::history(const MarkCell& cell) const {
  static const MarkEdits none;
  const auto found = by_cell_.find(cell);
  return found == by_cell_.end() ? none : found->second;
}

std::vector<MarkCell> MarkLog::comments_at(MarkCell place) const {
  std::vector<MarkCell> cells;
  place.comment_id.clear();
  for (auto next = by_cell_.upper_bound(place); next != by_cell_.end(); ++next) {
    place.comment_id = next->first.comment_id;
    if (place != next->first) break;
    cells.push_back(place);
  }
  return cells;
}

MarkEdits MarkLog::current(const MarkCell& cell) const {
  const MarkEdits& all = history(cell);
  MarkEdits left;
  for (const MarkEdit* edit : all) {
    const auto replaces_it = [&](const MarkEdit* other) { return contains(other->replaces, edit->id); };
    if (!edit->is_passive && std::ranges::none_of(all, replaces_it)) left.push_back(edit);
  }
  return left;
}

bool is_conflict(const MarkEdits& current) {
  return std::ranges::any_of(current, [&](const MarkEdit* edit) { return edit->value != current[0]->value; });
}

std::string source_name(std::string_view source) {
  while (source.starts_with("../")) source.remove_prefix(3);
  return std::string(source);
}

std::string row_of(const MarkEdit& edit) {
  return source_name(edit.source) + (edit.row > 0 ? fmt::format(":{}", edit.row) : "");
}

}  // namespace judge
