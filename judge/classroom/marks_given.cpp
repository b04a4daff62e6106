#include "classroom/marks_given.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "classroom/marks_check.hpp"
#include "classroom/marks_flags.hpp"
#include "classroom/totals.hpp"
#include "classroom/wording.hpp"
#include "config/yaml/yaml.hpp"
#include "report/marks.hpp"

namespace judge {
namespace {

/// Pins the mark if exactly one of the student's files fits its name, and has its line.
void pin(Mark& mark, const StudentResult& student) {
  std::vector<std::pair<const SourceFile*, std::string>> exact;
  std::vector<std::pair<const SourceFile*, std::string>> alike;
  for (std::size_t i = 0; i < student.results.size(); ++i) {
    if (!mark.problem.empty() && student.results[i].problem != mark.problem) continue;
    for (const auto& file : student.submissions[i].files) {
      const std::string name = escape_line(file.name);
      if (name == mark.file) exact.emplace_back(&file, student.results[i].problem);
      if (mark.file.empty() || to_lower("/" + name).ends_with(to_lower("/" + mark.file))) {
        alike.emplace_back(&file, student.results[i].problem);
      }
    }
  }
  const auto& found = exact.empty() ? alike : exact;
  if (found.size() != 1) return;
  const auto& [file, problem] = found.front();
  // Moving a rubric entry to a problem would change what its points are taken from.
  if (mark.from_rubric && mark.problem != problem) return;
  if (std::cmp_greater(mark.line, split_lines(decode_text(file->content.view())).size())) return;
  mark.pinned = true;
  mark.file = file->name;
  mark.work = work_of(student, problem);
  mark.problem = problem;
}

/// Turns one student's cells into marks.
class StudentMarks {
 public:
  StudentMarks(const MarkLog& log, const MarksChecker& checker, StudentResult& student)
      : log_(log), checker_(checker), student_(student) {}

  void add(const MarkCell& cell) {
    const MarkEdits current = log_.current(cell);
    if (current.empty() || holds_for_conflict(cell, current) || !current.front()->value.is_set) return;
    const std::string work = work_of(student_, cell.problem);
    const auto confirmed = std::ranges::find(current, work, &MarkEdit::work);
    const MarkEdit& edit = confirmed != current.end() ? **confirmed : *current.front();
    const bool is_comment = !cell.comment_id.empty();
    if (const std::string cause = checker_.misfit(cell, edit.value); !is_comment && !cause.empty()) {
      flags_.hold(cell.problem,
                  Message(wording::mark_does_not_fit, {{"row", row_of(edit)}, {"cause", cause}}));
      return;
    }
    Mark mark{.problem = cell.problem,
              .item = cell.item,
              .points = edit.value.points,
              .comment = edit.value.comment,
              .work = edit.work,
              .stale = !edit.work.empty() && edit.work != work && cell.item != excused_item,
              .from_rubric = !is_comment && checker_.is_entry(cell),
              .file = cell.file,
              .line = cell.line,
              .marker = edit.marker};
    if (mark.from_rubric && !take_from_rubric(mark, edit)) return;
    if (mark.line > 0 && !mark.stale) pin(mark, student_);
    if (mark.line > 0 && !mark.stale && !mark.pinned) {
      flags_.add(cell.problem,
                 Message(wording::no_such_line, {{"row", row_of(edit)}, {"place", mark_place(mark)}}));
    }
    given_.push_back({std::move(mark), is_comment});
  }

  /// A comment joins the points of its item, as it does in a row of marks.csv.
  MarkFlags finish() && {
    for (auto& [mark, is_comment] : given_) {
      const auto takes_it = [&comment = mark](const Given& one) {
        const Mark& other = one.mark;
        return !one.is_comment && !other.from_rubric && other.comment.empty() &&
               mark_place(comment).empty() &&
               std::tie(other.problem, other.item, other.work, other.marker) ==
                   std::tie(comment.problem, comment.item, comment.work, comment.marker);
      };
      if (!is_comment) continue;
      if (const auto points = std::ranges::find_if(given_, takes_it); points != given_.end()) {
        points->mark.comment = std::exchange(mark.comment, "");
      }
      if (checker_.manual_test(mark.problem, mark.item) == nullptr) mark.item.clear();
    }
    student_.marks.clear();
    for (auto& [mark, is_comment] : given_) {
      if (!is_comment || !mark.comment.empty()) student_.marks.push_back(std::move(mark));
    }
    return std::move(flags_);
  }

 private:
  struct Given {
    Mark mark;
    bool is_comment = false;
  };

  bool holds_for_conflict(const MarkCell& cell, const MarkEdits& current) {
    if (is_conflict(current)) flags_.hold(cell.problem, conflict_message(current));
    return is_conflict(current);
  }

  /// Returns whether the entry has one value.
  bool take_from_rubric(Mark& mark, const MarkEdit& applied) {
    MarkCell entry{"", mark.problem, mark.item};
    if (log_.history(entry).empty()) entry.problem.clear();
    const MarkEdits points = log_.current(entry);
    const MarkEdits text = log_.current({"", entry.problem, entry.item, "", 0, entry_text_id});
    if (holds_for_conflict(applied.cell, points) || holds_for_conflict(applied.cell, text)) return false;
    const std::string cause = points.empty() || !points.front()->value.is_set
                                  ? "the rubric no longer has " + in_quotes(mark.item)
                                  : checker_.misfit(entry, points.front()->value);
    if (!cause.empty()) {
      flags_.hold(mark.problem,
                  Message(wording::mark_does_not_fit, {{"row", row_of(applied)}, {"cause", cause}}));
      return false;
    }
    // An entry may stand beside several lines, and costs its points once.
    const bool is_repeated = std::ranges::any_of(given_, [&](const Given& other) {
      return other.mark.from_rubric && other.mark.problem == mark.problem && other.mark.item == mark.item;
    });
    if (!is_repeated && points.front()->value.points != 0) mark.points = points.front()->value.points;
    const bool has_text = !text.empty() && text.front()->value.is_set;
    mark.comment = has_text ? text.front()->value.comment : mark.item.substr(mark.item.rfind('/') + 1);
    return true;
  }

  const MarkLog& log_;
  const MarksChecker& checker_;
  StudentResult& student_;
  std::vector<Given> given_;
  MarkFlags flags_;
};

std::vector<Mark> rubric_of(const MarkLog& log, const std::vector<MarkCell>& cells) {
  std::vector<Mark> rubric;
  for (const auto& cell : cells) {
    const MarkEdits points = log.current(cell);
    if (!cell.comment_id.empty() || points.empty() || is_conflict(points) || !points[0]->value.is_set) {
      continue;
    }
    const MarkEdits text = log.current({"", cell.problem, cell.item, "", 0, entry_text_id});
    rubric.push_back(
        {cell.problem, cell.item, points[0]->value.points, text.empty() ? "" : text[0]->value.comment});
  }
  return rubric;
}

/// Lists the marks of one student, or of one problem, that the class does not have.
void list_strays(const MarkLog& log, const MarksChecker& checker, const std::vector<MarkCell>& cells,
                 bool is_problem, ClassResult& result) {
  MarkEdits edits;
  for (const auto& cell : cells) {
    std::ranges::copy_if(log.current(cell), std::back_inserter(edits),
                         [](const MarkEdit* edit) { return edit->value.is_set; });
  }
  if (edits.empty()) return;
  const MarkEdit& first = *edits.front();
  const std::string& id = first.cell.student;
  // Only a student who was once in the class has had work to mark.
  const bool was_known = is_problem || !std::ranges::all_of(edits, &std::string::empty, &MarkEdit::work);
  const Wording& reason = is_problem  ? wording::marked_problem_not_graded
                          : was_known ? wording::marked_student_left
                                      : wording::marked_student_unknown;
  result.ignored.push_back(
      {row_of(first),
       Message(reason,
               {{"student", id}, {"problem", first.cell.problem}, {"advice", checker.advice_on_id(id)}}),
       !was_known});
}

}  // namespace

std::string work_of(const StudentResult& student, const std::string& problem) {
  if (problem.empty()) return student.work;
  const auto found = std::ranges::find(student.results, problem, &Result::problem);
  return found == student.results.end() ? "" : student.submissions[found - student.results.begin()].work;
}

void give_marks(const MarkLog& log, ClassResult& result) {
  const MarksChecker checker(result, log);
  std::map<std::string, std::vector<MarkCell>> by_student;
  std::map<std::string, std::vector<MarkCell>> by_other_problem;
  for (const auto& cell : log.cells()) {
    const bool is_graded =
        cell.problem.empty() || std::ranges::count(result.problems, cell.problem, &ProblemSummary::id) > 0;
    (is_graded ? by_student[cell.student] : by_other_problem[cell.problem]).push_back(cell);
  }
  result.rubric = rubric_of(log, by_student[""]);
  by_student.erase("");
  for (auto& student : result.students) {
    StudentMarks marks(log, checker, student);
    for (const auto& cell : by_student[student.id]) marks.add(cell);
    by_student.erase(student.id);
    const MarkFlags flags = std::move(marks).finish();
    student.unsettled_marks = flags.held_problems();
    total_scores(result.problems, student);
    if (result.shard) {
      flags.refuse_holds(student);
    } else {
      student.excused |= std::ranges::count(student.marks, excused_item, &Mark::item) > 0;
      if (student.excused) student.notes.push_back({Note::Level::Info, "", wording::student_excused});
      flags.put_on(student);
    }
  }
  if (result.shard) return;
  for (const auto& [id, cells] : by_student) list_strays(log, checker, cells, false, result);
  for (const auto& [id, cells] : by_other_problem) list_strays(log, checker, cells, true, result);
}

}  // namespace judge
