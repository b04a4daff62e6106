#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "diagnosis/sources.hpp"

// Most warnings of a C or C++ compiler are about code that works. These find the few that show a bug.

namespace judge::native {

/// The bug that a warning shows, if it is one of those few. `code` is its line, as `scan_code` leaves it.
Message bug_behind(std::string_view warning, std::string_view code);

/// The first warning about a line that goes wrong whenever it runs.
std::optional<Finding> telling_warning(std::string_view compiler_output, const StudentCode& code);

enum class Certainty { Sure, Perhaps };

struct UnsetVariable {
  std::string name;
  CodePlace use;
  CodePlace declaration;  ///< Has line 0 if the compiler names no declaration.
};

/// The variables that are used without a value, by warnings of at least that certainty.
std::vector<UnsetVariable> unset_variables(std::string_view compiler_output, const StudentCode& code,
                                           Certainty certainty);

Finding unset_finding(const UnsetVariable& variable, const StudentCode& code);

/// The closing braces of the functions that may end without returning their value.
std::vector<CodePlace> ends_without_return(std::string_view compiler_output, const StudentCode& code);

}  // namespace judge::native
