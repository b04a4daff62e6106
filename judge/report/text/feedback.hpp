#pragma once

#include <string>

#include "model/class_result.hpp"

namespace judge {

/// What `feedback_page` shows, without the student's sources, for an LMS that cannot hand back HTML.
std::string feedback_text(const ClassResult& result, const StudentResult& student);

}  // namespace judge
