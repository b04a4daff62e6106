#pragma once

#include <map>
#include <string>
#include <vector>

#include "classroom/marks_file.hpp"

namespace judge {

using MarksByStudent = std::map<std::string, std::vector<Mark>>;

/// Matches rows to the class, of which it needs only the problems and the students' ids and names. What
/// several files agree on counts once. Throws InputError for the first row that is wrong.
MarksByStudent check_marks(std::vector<MarkRow> rows, const ClassResult& whole_class);

}  // namespace judge
