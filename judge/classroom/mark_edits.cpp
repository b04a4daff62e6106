#include "classroom/mark_edits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "classroom/marks_check.hpp"

namespace judge {
namespace {

/// Equal edits of equal histories get one id, so that a saved file also fits a run without `--out`.
std::string edit_id(const MarkEdit& edit, std::size_t earlier_edits) {
  const auto& [student, problem, item, file, line, comment_id] = edit.cell;
  Hasher hasher;
  hasher.add({student, problem, item, file, comment_id, edit.value.comment}).add(line).add(earlier_edits);
  return "e" + hasher.add(edit.value.is_set).add(edit.value.points.value_or(0)).digest().substr(0, 12);
}

/// Compares one file with what it held when it was last read. Every file is compared with the log as it was
/// before this run, so the files' order does not matter.
class FileComparison {
 public:
  FileComparison(const MarksFile& file, const MarkLog& log, const Warn& warn)
      : file_(file), log_(log), warn_(warn) {
    for (const auto& edit : log.edits()) {
      if (is_own(&edit)) last_read_[edit.cell] = &edit;
    }
  }

  std::vector<MarkEdit> edits(const MarksChecker& checker) {
    std::vector<MarkEdit> cells = checker.cells_of(file_);
    identify_comments(cells);
    std::vector<MarkEdit> edits;
    for (auto& cell : cells) {
      const auto before = last_read_.extract(cell.cell);
      const MarkEdit* old = before.empty() ? nullptr : before.mapped();
      if (old != nullptr && old->value == cell.value && (cell.work.empty() || cell.work == old->work)) {
        continue;
      }
      if (cell.id.empty() && cell.row > 0) require_fit(cell, checker);
      edits.push_back(old == nullptr && !cell.id.empty() ? saved_edit(std::move(cell))
                                                         : difference(old, std::move(cell)));
    }
    std::size_t removed = 0;
    for (const auto& [cell, old] : last_read_) {
      if (!old->value.is_set) continue;
      edits.push_back(difference(old, {.cell = cell, .source = file_.source, .save = file_.save}));
      removed += edits.back().replaces.empty() ? 0 : 1;
    }
    if (removed > 0) {
      warn_(fmt::format("removed {} that {} no longer gives; marks.log keeps the old values",
                        plural(removed, "mark"), file_.name));
    }
    return edits;
  }

 private:
  bool is_own(const MarkEdit* edit) const { return edit->source == file_.source && edit->save == file_.save; }

  void require_fit(const MarkEdit& edit, const MarksChecker& checker) const {
    for (const auto& cause :
         {checker.mistyped_id(edit.cell.student), checker.misfit(edit.cell, edit.value)}) {
      if (!cause.empty()) file_.fail(edit.row, cause);
    }
  }

  /// A typed comment is the one that had its text, or else a rewording of one that this file no longer has,
  /// or else a new one.
  void identify_comments(std::vector<MarkEdit>& cells) const {
    std::set<MarkCell> taken;
    for (const auto& edit : cells) taken.insert(edit.cell);
    const auto is_open = [](const MarkEdit& edit) {
      return !edit.value.comment.empty() && edit.cell.comment_id.empty();
    };
    const auto match = [&](const auto& fits) {
      for (auto& edit : cells) {
        for (const auto& known : is_open(edit) ? log_.comments_at(edit.cell) : std::vector<MarkCell>()) {
          if (is_open(edit) && fits(known, edit.value) && taken.insert(known).second) edit.cell = known;
        }
      }
    };
    const auto held = [&](const MarkCell& cell) {
      return last_read_.contains(cell) ? last_read_.at(cell)->value : MarkValue();
    };
    match([&](const MarkCell& known, const MarkValue& text) { return held(known) == text; });
    match([&](const MarkCell& known, const MarkValue& text) {
      return std::ranges::count(log_.history(known), text, &MarkEdit::value) > 0;
    });
    match([&](const MarkCell& known, const MarkValue&) { return held(known).is_set; });
    for (auto& edit : cells) {
      for (int copy = 0; is_open(edit); ++copy) {
        MarkCell cell = edit.cell;
        cell.comment_id = "k" + Hasher().add(edit.value.comment).add(copy).digest().substr(0, 8);
        if (log_.history(cell).empty() && taken.insert(cell).second) edit.cell = cell;
      }
    }
  }

  /// Each save repeats the edits that no report has shown yet.
  MarkEdit saved_edit(MarkEdit edit) const {
    const MarkEdits& history = log_.history(edit.cell);
    const auto known = std::ranges::find(history, edit.id, &MarkEdit::id);
    if (known == history.end()) return edit;
    edit.is_passive = (*known)->value == edit.value;
    if (!edit.is_passive) edit.id = edit_id(edit, history.size());
    return edit;
  }

  /// Whether another typed file once gave this value, and this one never did.
  bool is_old_copy(const MarkEdit& edit) const {
    MarkEdits same = log_.history(edit.cell);
    std::erase_if(same, [&](const MarkEdit* other) { return other->value != edit.value; });
    return std::ranges::none_of(same, [&](const MarkEdit* other) { return is_own(other); }) &&
           std::ranges::any_of(same, [](const MarkEdit* other) { return other->save.empty(); });
  }

  /// Makes the edit that goes from the value that the file held to the one that it holds now.
  MarkEdit difference(const MarkEdit* old, MarkEdit edit) const {
    const MarkValue before = old != nullptr ? old->value : MarkValue();
    const MarkEdits current = log_.current(edit.cell);
    const bool is_current = std::ranges::count(current, edit.value, &MarkEdit::value) > 0;
    edit.id = edit_id(edit, log_.history(edit.cell).size());
    edit.replaces.clear();
    for (const MarkEdit* other : current) {
      // The results do not say which file gave their marks, so any file may correct them.
      const bool is_corrected = other->source == earlier_results_source && !is_current;
      if (other->value == before || is_corrected) edit.replaces.push_back(other->id);
    }
    if (!edit.value.is_set && is_conflict(current)) {
      edit.is_passive = true;  // Deleting a row withdraws its side of the conflict.
    } else if (edit.replaces.empty() && (is_current || edit.value == before)) {
      const bool confirms =
          !edit.work.empty() && std::ranges::count(current, edit.work, &MarkEdit::work) == 0;
      edit.is_passive = !(is_current && confirms);
    } else if (edit.value.is_set && !is_current && (edit.replaces.empty() || !before.is_set) &&
               is_old_copy(edit)) {
      warn_(
          fmt::format("{}:{}: passed over as an old copy, since this mark has been changed or removed; to "
                      "give it again, use the report",
                      file_.name, edit.row));
      edit.is_passive = true;
      edit.replaces.clear();
    }
    return edit;
  }

  const MarksFile& file_;
  const MarkLog& log_;
  const Warn& warn_;
  std::map<MarkCell, const MarkEdit*> last_read_;
};

}  // namespace

std::vector<MarkEdit> new_edits(const std::vector<MarksFile>& files, const MarkLog& log,
                                const ClassResult& whole_class, const Warn& warn) {
  MarksChecker checker(whole_class, log);
  for (const auto& file : files) checker.learn_entries(file);
  std::vector<MarkEdit> edits;
  for (const auto& file : files) {
    std::ranges::move(FileComparison(file, log, warn).edits(checker), std::back_inserter(edits));
  }
  return edits;
}

}  // namespace judge
