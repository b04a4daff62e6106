#pragma once

#include "classroom/mark_log.hpp"
#include "model/class_result.hpp"

namespace judge {

/// Gives the students their current marks and the class its rubric, and works out the scores. A conflict, or
/// a mark that no longer fits, holds its score with a flag. Marks for nobody in the class are listed among
/// the ignored entries.
void give_marks(const MarkLog& log, ClassResult& result);

/// The digest of the student's work on a problem or, if that is empty, of the whole hand-in.
std::string work_of(const StudentResult& student, const std::string& problem);

}  // namespace judge
