#pragma once

#include <string>

#include "model/class_result.hpp"

namespace judge {

/// One student's HTML page. It takes only the problems and the deadline from `result`, and shows no data of a
/// hidden test, whether or not that has been concealed.
std::string feedback_page(const ClassResult& result, const StudentResult& student);

}  // namespace judge
