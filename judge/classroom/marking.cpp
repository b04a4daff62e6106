#include "classroom/marking.hpp"

#include <cctz/time_zone.h>
#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <span>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "classroom/mark_edits.hpp"
#include "classroom/marks_given.hpp"
#include "report/gradebook.hpp"
#include "report/marks.hpp"

namespace judge {
namespace {

bool is_among(const fs::path& file, const std::vector<fs::path>& files) {
  return std::ranges::any_of(files, [&](const fs::path& other) {
    std::error_code missing;
    return fs::equivalent(file, other, missing);
  });
}

bool is_typed_file(const MarksFile& file) { return file.save.empty(); }

/// Any other file of such a name may be an old copy, and is read only if `--marks` names it.
bool is_saved_by_report(const fs::path& file) {
  const std::string text = normalize_text(read_file(file));
  return has_text(first_line_of(text), "comment_id");
}

bool is_filled_in(const fs::path& file) {
  try {
    return std::ranges::any_of(parse_marks(read_file(file), display_path(file)).rows, [](const MarkRow& row) {
      return row.points || !row.comment.empty() || row.work.empty();
    });
  } catch (const InputError&) {
    return true;  // The judge writes a valid file, so somebody has edited this one.
  }
}

const StudentResult* student_with_id(const ClassResult* result, const std::string& id) {
  if (result == nullptr) return nullptr;
  const auto found = std::ranges::find(result->students, id, &StudentResult::id);
  return found == result->students.end() ? nullptr : &*found;
}

/// A row without `work` is taken to mark the work that the results showed when the row was written.
std::string work_marked(const MarkEdit& edit, const ClassResult& result, const ClassResult* earlier,
                        bool has_log) {
  const MarkCell& cell = edit.cell;
  if (const StudentResult* before = student_with_id(earlier, cell.student)) {
    for (const auto& old : before->marks) {
      const bool is_same =
          edit.value.points ? old.points == edit.value.points : old.comment == edit.value.comment;
      if (!has_log && is_same && old.problem == cell.problem && old.item == cell.item) return old.work;
    }
    if (std::string shown = work_of(*before, cell.problem); !shown.empty()) return shown;
  }
  const StudentResult* student = student_with_id(&result, cell.student);
  return student != nullptr ? work_of(*student, cell.problem) : "";
}

/// Students whom the earlier results have were really in the class, so their ids are no slips.
ClassResult with_former_students(const ClassResult& result, const ClassResult* earlier) {
  ClassResult roll{.problems = result.problems};
  std::set<std::string_view> ids;
  for (const ClassResult* graded : {&result, earlier}) {
    if (graded == nullptr) continue;
    for (const auto& student : graded->students) {
      if (ids.insert(student.id).second) roll.students.push_back({student.id, student.name});
    }
  }
  return roll;
}

}  // namespace

Marking::Marking(const std::vector<fs::path>& paths, fs::path out, Warn warn)
    : out_(std::move(out)), warn_(std::move(warn)) {
  for (const auto& path : paths) add_file(path);
  if (out_.empty()) return;
  for (const auto& path : glob_paths(glob_escaped(out_.string()) + "/marks*.csv")) {
    if (is_among(path, paths_)) continue;
    if ((paths.empty() && path.filename() == marks_file_name) || is_saved_by_report(path)) {
      add_file(path);
    } else {
      warn_(display_path(path) + " is not read, since --marks does not name it");
    }
  }
}

void Marking::add_file(const fs::path& path) {
  if (is_among(path, paths_)) return;
  paths_.push_back(path);
  MarksFile& file = files_.emplace_back(parse_marks(read_file(path), display_path(path)));
  // Links are followed only as far as the folder, because a pipe's name leads somewhere else on each run.
  const fs::path place = fs::weakly_canonical(tidy_path(path).parent_path()) / path.filename();
  const bool is_pipe = !fs::is_regular_file(path);
  file.source = escape_line(out_.empty() || is_pipe
                                ? file.name
                                : place.lexically_relative(fs::weakly_canonical(tidy_path(out_))).string());
}

void Marking::check(const ClassResult& whole_class, const ClassResult* earlier) {
  roll_ = with_former_students(whole_class, earlier);
  new_edits(files_, MarkLog(out_.empty() ? fs::path() : out_ / marks_log_name), roll_,
            [](const std::string&) {});
}

void Marking::add_stored_marks(const ClassResult& result, const ClassResult* earlier) {
  MarksFile of_shards = stored_marks(result, "the shards");
  if (const auto typed = std::ranges::find_if(files_, is_typed_file); typed != files_.end()) {
    if (!of_shards.rows.empty()) warn_("the marks of " + typed->name + " replace those in the shards");
  } else if (!of_shards.rows.empty()) {
    files_.push_back(std::move(of_shards));
  } else if (earlier != nullptr && log_->edits().empty()) {
    files_.insert(files_.begin(), stored_marks(*earlier, earlier_results_source));
    if (!files_.front().rows.empty()) warn_("there is no marks file, so the earlier results' marks are kept");
  }
}

/// The marks of a typed file stay when a run does not read it, unless a new, empty file takes its place.
void Marking::add_dropped_files() {
  std::set<std::string> unread;
  bool is_new = true;
  for (const auto& cell : log_->cells()) {
    for (const MarkEdit* edit : log_->current(cell)) {
      if (edit->save.empty() && edit->value.is_set) unread.insert(edit->source);
    }
  }
  for (const auto& file : files_) {
    unread.erase(file.source);
    is_new &= !is_typed_file(file) || std::ranges::count(log_->edits(), file.source, &MarkEdit::source) == 0;
  }
  const auto is_filled = [](const MarksFile& file) { return is_typed_file(file) && !file.rows.empty(); };
  const bool drops =
      is_new && std::ranges::any_of(files_, is_typed_file) && std::ranges::none_of(files_, is_filled);
  for (const auto& source : unread) {
    if (drops) {
      files_.push_back({source_name(source), source});
    } else if (source != earlier_results_source) {
      warn_(
          fmt::format("{} is not read this time, and the marks that it gave are kept", source_name(source)));
    }
  }
}

void Marking::apply(ClassResult& result, const ClassResult* earlier) {
  log_.emplace(out_.empty() || result.shard ? fs::path() : out_ / marks_log_name);
  const bool has_log = !log_->edits().empty();
  if (!result.shard) {
    roll_ = with_former_students(result, earlier);
    add_stored_marks(result, earlier);
    add_dropped_files();
  }
  const std::string now =
      cctz::format("%Y-%m-%dT%H:%M:%SZ", std::chrono::system_clock::now(), cctz::utc_time_zone());
  for (auto& edit : new_edits(files_, *log_, roll_, warn_)) {
    if (edit.work.empty() && !result.shard) edit.work = work_marked(edit, result, earlier, has_log);
    edit.time = now;
    log_->add(std::move(edit));
  }
  for (auto& student : result.students) {
    // A shard of the first release holds its penalty, but not the rule behind it.
    if (!student.late_deduction && student.penalty > 0) student.late_deduction = {*student.penalty, false};
  }
  const std::size_t ignored_before = result.ignored.size();
  give_marks(*log_, result);
  for (const auto& stray : std::span(result.ignored).subspan(ignored_before)) {
    warn_(stray.path + ": " + stray.reason.text);
  }
  result.mark_history.assign(log_->edits().begin(), log_->edits().end());
  if (is_marked_by_people(result)) return;
  for (auto& student : result.students) student.automatic_score = student.automatic_raw_score = std::nullopt;
}

void Marking::store(const ClassResult& result) const {
  if (result.shard) return;
  log_->save();
  write_unmarked(result);
}

void Marking::write_unmarked(const ClassResult& result) const {
  const fs::path file = out_ / unmarked_file_name;
  if (is_among(file, paths_)) return;
  const std::string text = unmarked_csv(result);
  if (fs::exists(file) && is_filled_in(file)) {
    warn_(
        fmt::format("{} has been filled in, so it is left as it is, but it is not read; move its rows to {}",
                    display_path(file), marks_file_name));
  } else if (text.empty()) {
    fs::remove(file);
  } else {
    write_file(file, with_bom_if_needed(text));
  }
}

}  // namespace judge
