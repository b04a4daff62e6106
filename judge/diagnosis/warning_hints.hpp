#pragma once

#include <optional>
#include <string_view>

#include "diagnosis/sources.hpp"

// Most warnings of a C or C++ compiler are about code that works. These find the few that show a bug.

namespace judge {

/// The first warning about a line that goes wrong whenever it runs.
std::optional<Finding> telling_warning(std::string_view compiler_output, const StudentCode& code);

enum class Certainty { Sure, Perhaps };

/// The variable that is used without a value, if warnings of at least that certainty name just one.
std::optional<Finding> unset_variable_warning(std::string_view compiler_output, const StudentCode& code,
                                              Certainty certainty);

/// A function that can end without returning its value. In C no sanitizer catches that.
std::optional<Finding> missing_return_warning(std::string_view compiler_output, const StudentCode& code);

}  // namespace judge
