#pragma once

#include <string>
#include <string_view>

#include "kinds/frameworks.hpp"

// A function that a student has not written would keep a whole file of tests from compiling. So the code that
// the compiler blames is replaced by a stand-in, which prints why and ends the program. Only the cases that
// reach a stand-in fail.

namespace judge {

/// What a stand-in prints before its reason. A submission that prints it can only lose by that.
constexpr std::string_view stand_in_mark = "judge-lacks: ";

/// The line that a stand-in prints, as a string literal.
std::string stand_in_literal(std::string_view why);

/// As Driver::mend.
bool mend_unit_build(BuildPlan& plan, std::string_view messages, const Framework& framework,
                     const std::string& test_file);

}  // namespace judge
