#include "classroom/marking.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.hpp"
#include "classroom/totals.hpp"
#include "classroom/wording.hpp"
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

std::vector<MarkRow> stored_rows(const ClassResult& result, const std::string& source) {
  std::vector<MarkRow> rows;
  for (const auto& student : result.students) {
    for (const auto& mark : student.marks) rows.push_back({student.id, mark, source});
  }
  return rows;
}

std::string work_of(const StudentResult& student, const std::string& problem) {
  if (problem.empty()) return student.work;
  const auto found = std::ranges::find(student.results, problem, &Result::problem);
  return found == student.results.end() ? "" : student.submissions[found - student.results.begin()].work;
}

/// The digest of the work that a mark was given to. A row without one is taken to mark the work that the
/// results showed when the row was written.
std::string work_marked(const Mark& mark, const StudentResult& student, const StudentResult* before) {
  if (!mark.work.empty()) return mark.work;
  if (before == nullptr) return work_of(student, mark.problem);
  for (const auto& old : before->marks) {
    const bool is_same = old.problem == mark.problem && old.item == mark.item && old.points == mark.points;
    if (is_same && mark.points) return old.work;
  }
  const std::string shown = work_of(*before, mark.problem);
  return shown.empty() ? work_of(student, mark.problem) : shown;
}

void flag_stale_marks(StudentResult& student, const StudentResult* before) {
  for (auto& mark : student.marks) {
    const std::string work = work_of(student, mark.problem);
    mark.work = work_marked(mark, student, before);
    mark.stale = (mark.points || mark.item == accept_item) && mark.work != work;
    if (!mark.stale || !mark.points) continue;
    student.notes.push_back(
        {Note::Level::Flag, mark.problem,
         Message(wording::stale_mark,
                 {{"item", mark.item}, {"points", format_score(*mark.points)}, {"work", work}})});
  }
}

void release_settled_scores(StudentResult& student) {
  for (auto& result : student.results) {
    if (!result.held || !is_settled(student, result.problem)) continue;
    result.held = false;
    std::erase_if(student.notes, [&](const Note& note) {
      return note.level == Note::Level::Flag && note.problem == result.problem && note.message.holds_score();
    });
  }
}

bool is_filled_in(const fs::path& file) {
  try {
    return !parse_marks(read_file(file), display_path(file)).empty();
  } catch (const InputError&) {
    return true;  // The judge writes a valid file, so somebody has edited this one.
  }
}

}  // namespace

Marking::Marking(std::vector<fs::path> files, fs::path out, Warn warn)
    : out_(std::move(out)), warn_(std::move(warn)) {
  for (auto& file : files) {
    if (!is_among(file, files_)) files_.push_back(std::move(file));
  }
  if (const fs::path usual = out_ / marks_file_name; !out_.empty() && fs::exists(usual)) {
    if (files_.empty()) files_.push_back(usual);
    if (!is_among(usual, files_)) warn_(display_path(usual) + " is not read, since --marks does not name it");
  }
  for (const auto& file : files_) {
    std::ranges::move(parse_marks(read_file(file), display_path(file)), std::back_inserter(rows_));
  }
}

void Marking::check(const ClassResult& whole_class) { marks_ = check_marks(rows_, whole_class); }

void Marking::adopt_stored_marks(const ClassResult& result, const ClassResult* earlier) {
  auto of_shards = stored_rows(result, "the shards");
  if (!files_.empty()) {
    if (!of_shards.empty()) {
      warn_("the marks of " + display_path(files_.front()) + " replace those in the shards");
    }
  } else if (!of_shards.empty() || earlier == nullptr) {
    rows_ = std::move(of_shards);
  } else if (rows_ = stored_rows(*earlier, "the earlier results"); !rows_.empty()) {
    warn_(
        fmt::format("there is no marks file, so the earlier results' marks are kept; an empty {} drops them",
                    display_path(out_ / marks_file_name)));
  }
}

void Marking::apply(ClassResult& result, const ClassResult* earlier) {
  // A shard holds only some of the students, so the rows were checked before the class was split.
  if (!result.shard) {
    adopt_stored_marks(result, earlier);
    check(result);
  }
  std::map<std::string_view, const StudentResult*> before;
  if (earlier != nullptr) {
    for (const auto& student : earlier->students) before[student.id] = &student;
  }
  const bool involves_people = !rows_.empty() || has_manual_tests(result);
  for (auto& student : result.students) {
    student.marks = marks_[student.id];
    // A shard of the first release holds its penalty, but not the rule behind it.
    if (!student.late_deduction && student.penalty > 0) student.late_deduction = {*student.penalty, false};
    if (!result.shard) flag_stale_marks(student, before[student.id]);
    total_scores(result.problems, student);
    if (!involves_people) student.automatic_score = student.automatic_raw_score = std::nullopt;
    if (!result.shard) release_settled_scores(student);
  }
}

void Marking::write_unmarked(const ClassResult& result) const {
  if (out_.empty() || result.shard) return;
  const fs::path file = out_ / unmarked_file_name;
  if (is_among(file, files_)) return;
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
