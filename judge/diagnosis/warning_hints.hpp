#pragma once

#include <optional>
#include <string_view>

#include "diagnosis/sources.hpp"

// Most warnings of a C or C++ compiler are about code that works. These are the few that are not.

namespace judge {

/// The first warning that is a fault whenever its line runs.
std::optional<Finding> telling_warning(std::string_view compiler_output, const StudentCode& code);

enum class Certainty { Sure, Perhaps };

/// The variable that is used without a value, if warnings of at least that certainty name just one.
std::optional<Finding> unset_variable_warning(std::string_view compiler_output, const StudentCode& code,
                                              Certainty certainty);

/// In C no sanitizer catches that, because it is a fault only if the caller uses the value.
std::optional<Finding> missing_return_warning(std::string_view compiler_output, const StudentCode& code);

}  // namespace judge
