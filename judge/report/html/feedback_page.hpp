#pragma once

#include <string>

#include "model/class_result.hpp"

namespace judge {

/// One student's HTML page. It shows the data of hidden tests only if `result.released` is set, whether or
/// not that data has been concealed. It never shows a staff note, or anything about another student.
std::string feedback_page(const ClassResult& result, const StudentResult& student);

}  // namespace judge
