#pragma once

#include <string_view>

#include "diagnosis/hint.hpp"
#include "diagnosis/sources.hpp"

namespace judge {

/// The uncaught exception of a Python or Java program, in plain words and at the student's own lines.
Hint exception_hint(std::string_view errors, Cause cause, const StudentCode& code);

}  // namespace judge
