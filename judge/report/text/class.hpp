#pragma once

#include <string>

#include "model/class_result.hpp"
#include "report/text/style.hpp"

namespace judge {

/// The table of students by problems, and below it what was ignored, which scores changed and what needs a
/// look.
std::string class_text(const ClassResult& result, const Style& style);

}  // namespace judge
