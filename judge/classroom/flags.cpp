#include "classroom/flags.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "classroom/flag_wording.hpp"
#include "grading/doubts.hpp"
#include "grading/shared_runs.hpp"
#include "intake/wording.hpp"

namespace judge {
namespace {

bool is_flag(const Note& note) { return note.level == Note::Level::Flag; }

/// The note still tells the student what happened, but asks nothing of staff.
void unflag(Note& note) {
  note.level = Note::Level::Info;
  note.message.remedy.clear();
  note.tells_student = false;
}

/// A doubt about the whole hand-in becomes one about each result that lost points.
void spread_doubts(StudentResult& student) {
  std::vector<Note> notes;
  for (Note& note : student.notes) {
    if (!note.problem.empty() || !note.message.holds_score()) {
      notes.push_back(std::move(note));
      continue;
    }
    for (const Result& result : student.results) {
      if (lost_points(result)) {
        notes.push_back({note.level, result.problem, note.message, note.tells_student});
      }
    }
  }
  student.notes = std::move(notes);
}

/// Keeps the first doubt that holds the score or, if there is none, the first flag.
void keep_one_flag(std::vector<Note>& notes, Result& result, bool is_needed) {
  Note* kept = nullptr;
  for (Note& note : notes) {
    if (note.problem != result.problem || !is_needed) continue;
    const bool is_first_doubt =
        note.message.holds_score() && (kept == nullptr || !kept->message.holds_score());
    if (is_first_doubt || (is_flag(note) && kept == nullptr)) kept = &note;
  }
  for (Note& note : notes) {
    if (note.problem == result.problem && &note != kept) unflag(note);
  }
  if (kept == nullptr || !kept->message.holds_score()) return;
  kept->level = Note::Level::Flag;
  hold_score(result);
}

/// A file that belongs to no problem matters only if points were lost that no other flag accounts for.
void keep_one_flag_on_loose_files(StudentResult& student) {
  bool is_needed = std::ranges::any_of(student.results, [&](const Result& result) {
    return lost_points(result) && std::ranges::none_of(student.notes, [&](const Note& note) {
             return is_flag(note) && note.problem == result.problem;
           });
  });
  for (Note& note : student.notes) {
    if (!note.problem.empty() || !note.message.is(wording::entry_not_graded)) continue;
    if (!std::exchange(is_needed, false)) unflag(note);
  }
}

/// Such a result may have more points than the framework's own command would give it.
void flag_shared_state(StudentResult& student) {
  for (const Result& result : student.results) {
    const Message message = note_on_shared_state(result);
    if (!message) continue;
    const bool has_flag = std::ranges::any_of(
        student.notes, [&](const Note& note) { return is_flag(note) && note.problem == result.problem; });
    student.notes.push_back(
        {has_flag ? Note::Level::Info : Note::Level::Flag, result.problem, message, !has_flag});
  }
}

void add_remedy(Note& note) {
  if (!is_flag(note) || !note.message.remedy.empty()) return;
  for (const auto& [kinds, remedy] : remedy::by_kind) {
    if (lists_word(kinds, note.message.kind)) note.message.remedy = remedy;
  }
  if (note.message.remedy.empty() && !note.problem.empty()) note.message.remedy = remedy::for_a_problem;
}

}  // namespace

void settle_flags(StudentResult& student, const std::vector<std::vector<Message>>& doubts,
                  const Message& open_question) {
  spread_doubts(student);
  for (std::size_t i = 0; i < student.results.size(); ++i) {
    Result& result = student.results[i];
    for (const Message& doubt : doubts[i]) {
      student.notes.push_back({Note::Level::Flag, result.problem, doubt, true});
    }
    // Full marks too are wrong if they go to the wrong student.
    const bool is_unclaimed = open_question && result.score;
    if (is_unclaimed) {
      student.notes.insert(student.notes.begin(), {Note::Level::Flag, result.problem, open_question});
    }
    keep_one_flag(student.notes, result, is_unclaimed || lost_points(result));
  }
  keep_one_flag_on_loose_files(student);
  flag_shared_state(student);
  // A remedy that is added now holds no score.
  std::ranges::for_each(student.notes, add_remedy);
}

}  // namespace judge
