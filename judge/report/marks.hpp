#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/class_result.hpp"

// What every report says of people's marks.

namespace judge {

bool has_manual_tests(const ClassResult& result);

/// Whether there is an automatic score to show beside the final one.
bool is_marked_by_people(const ClassResult& result);

/// The points of the student's row for this item. `problem` is empty for the whole hand-in.
std::optional<double> points_given(const StudentResult& student, std::string_view problem,
                                   std::string_view item);

/// The manual tests that the student's score waits for, in the problem at this index.
std::vector<const GroupResult*> unmarked_items(const StudentResult& student, std::size_t problem);

/// Whether overrides have given the student a score in spite of any judge error.
bool is_overruled(const StudentResult& student);

bool waits_for_marks(const StudentResult& student);

/// Says how many students wait for marks; empty if none does.
std::string waiting_text(const ClassResult& result);

/// `Code style: 15/20`, `Score set to 80` or `Adjusted by -5`; empty for a comment alone.
std::string mark_label(const Mark& mark, const StudentResult& student);

/// All of a student's marks and comments on one line, for a gradebook's cell.
std::string marks_text(const StudentResult& student);

}  // namespace judge
