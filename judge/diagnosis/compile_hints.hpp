#pragma once

#include <optional>
#include <string_view>

#include "diagnosis/hint.hpp"
#include "diagnosis/sources.hpp"

namespace judge {

/// The first error and, where its cause is certain, how to mend it.
Hint first_error_hint(std::string_view compiler_output, const StudentCode& code);

/// The first warning that is a fault whenever its line runs.
std::optional<Finding> telling_warning(std::string_view compiler_output, const StudentCode& code);

/// The variable that warnings say may have no value, if they name just one.
std::optional<Finding> unset_variable_warning(std::string_view compiler_output, const StudentCode& code);

}  // namespace judge
