#include "classroom/marks_flags.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "classroom/marks_given.hpp"
#include "classroom/wording.hpp"
#include "config/yaml/yaml.hpp"
#include "report/marks.hpp"
#include "report/view.hpp"

namespace judge {
namespace {

void release_settled_scores(StudentResult& student) {
  for (auto& result : student.results) {
    if (!result.held || !is_settled(student, result.problem)) continue;
    result.held = false;
    std::erase_if(student.notes, [&](const Note& note) {
      return note.level == Note::Level::Flag && note.problem == result.problem && note.message.holds_score();
    });
  }
}

std::string mark_in_words(const Mark& mark) {
  if (mark.from_rubric) return in_quotes(mark.item) + " was applied";
  if (mark.points) return fmt::format("{} was set to {}", in_quotes(mark.item), format_score(*mark.points));
  if (mark.item == accept_item) return "its score was accepted";
  return fmt::format("the comment {} was written", in_quotes(mark.comment));
}

void flag_stale_marks(StudentResult& student, const std::string& problem, bool is_held) {
  std::vector<std::string> stale;
  for (const auto& mark : student.marks) {
    // A held score has its one flag, and only an old `accept` needs explaining beside it.
    if (mark.stale && mark.problem == problem && (mark.item == accept_item) == is_held) {
      stale.push_back(mark_in_words(mark));
    }
  }
  if (stale.empty()) return;
  const Wording& words = is_held            ? wording::stale_accept
                         : stale.size() > 1 ? wording::stale_marks
                                            : wording::stale_mark;
  student.notes.push_back(
      {Note::Level::Flag, problem,
       Message(words,
               {{"mark", stale.front()}, {"count", stale.size()}, {"work", work_of(student, problem)}})});
}

}  // namespace

void MarkFlags::add(const std::string& problem, Message flag) {
  flags_.push_back({Note::Level::Flag, problem, std::move(flag)});
}

void MarkFlags::hold(const std::string& problem, const Message& reason) {
  const auto [held, is_first] = holds_.emplace(problem, reason);
  if (!is_first) held->second = held->second.within("{message} {more}", {{"more", reason.text}});
}

std::vector<std::string> MarkFlags::held_problems() const {
  return list_of(holds_, [](const auto& hold) { return hold.first; });
}

void MarkFlags::refuse_holds(const StudentResult& student) const {
  if (holds_.empty()) return;
  throw InputError(fmt::format("{}: {} A shard cannot keep such marks; give --marks to `judge merge` instead",
                               student.id, holds_.begin()->second.text));
}

void MarkFlags::put_on(StudentResult& student) const {
  release_settled_scores(student);
  flag_stale_marks(student, "", false);
  for (auto& result : student.results) {
    flag_stale_marks(student, result.problem, result.held);
    result.held |= holds_.contains(result.problem);
  }
  for (const auto& [problem, reason] : holds_) student.notes.push_back({Note::Level::Flag, problem, reason});
  student.notes.insert(student.notes.end(), flags_.begin(), flags_.end());
}

Message conflict_message(const MarkEdits& current) {
  const auto side = [](const MarkEdit* edit) {
    const auto& [is_set, points, comment] = edit->value;
    const std::string value = !is_set           ? "removed"
                              : points          ? format_score(*points)
                              : comment.empty() ? "applied"
                                                : "'" + escape_line(shorten(comment, 300)) + "'";
    return edit->marker.empty() ? fmt::format("{} in {}", value, row_of(*edit))
                                : fmt::format("{} by {} ({})", value, edit->marker, row_of(*edit));
  };
  const MarkCell& cell = current.front()->cell;
  const bool is_comment = !cell.comment_id.empty() && !cell.student.empty();
  return Message(wording::marks_conflict, {{"mark", is_comment ? "a comment" : in_quotes(cell.item)},
                                           {"values", join(list_of(current, side), ", but ")}});
}

}  // namespace judge
