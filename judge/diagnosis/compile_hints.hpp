#pragma once

#include <string_view>

#include "diagnosis/hint.hpp"
#include "diagnosis/sources.hpp"

namespace judge {

/// The first error and, where its cause is certain, how to mend it.
Hint first_error_hint(std::string_view compiler_output, const StudentCode& code);

}  // namespace judge
