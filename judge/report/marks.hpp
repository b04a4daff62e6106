#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/class_result.hpp"

// What every report says of people's marks.

namespace judge {

/// Whether there is an automatic score to show beside the final one.
bool is_marked_by_people(const ClassResult& result);

/// The points of the student's row for this item. `problem` is empty for the whole hand-in.
std::optional<double> points_given(const StudentResult& student, std::string_view problem,
                                   std::string_view item);

/// `Style` for the rubric entry `Style/names`.
std::string item_above(std::string_view entry);

/// Whether an `accept` covers the problem. One that was given to earlier work does not.
bool is_accepted(const StudentResult& student, std::string_view problem);

/// Whether a person has accepted or overridden the problem's score, so that no doubt holds it.
bool is_settled(const StudentResult& student, std::string_view problem);

/// The manual tests that the student's score waits for, in the problem at this index.
std::vector<const GroupResult*> unmarked_items(const StudentResult& student, std::size_t problem);

/// Whether overrides have given the student a score in spite of any judge error.
bool is_overruled(const StudentResult& student);

bool waits_for_marks(const StudentResult& student);

/// Says how many students wait for marks; empty if none does.
std::string waiting_text(const ClassResult& result);

/// What the tests alone gave, before any late penalty. Empty unless people's marks changed the score.
std::string tests_alone(const StudentResult& student);

/// `sum.py, line 3`; empty for a mark that names no place.
std::string mark_place(const Mark& mark);

/// `Code style: 15/20`, `Score set to 80` or `Adjusted by -5`; empty for a comment alone. It starts with the
/// place of a mark that cannot be pinned there.
std::string mark_label(const Mark& mark, const StudentResult& student);

/// A mark as its student reads it. Only one that can stand beside a line has a file and a line.
struct MarkRemark {
  std::string label;
  std::string comment;
  std::string file;
  int line = 0;
};

/// The manual tests that rubric entries add up to or that still wait, and then the marks. `problem` is empty
/// for the whole hand-in.
std::vector<MarkRemark> mark_remarks(const ClassResult& result, const StudentResult& student,
                                     const std::string& problem);

/// All of a student's marks and comments on one line, for a gradebook's cell.
std::string marks_text(const StudentResult& student);

}  // namespace judge
