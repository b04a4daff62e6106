#pragma once

#include "diagnosis/support.hpp"
#include "diagnosis/traces.hpp"

namespace judge::python {

std::optional<Trace> traceback_in(std::string_view errors, const StudentCode& code);

/// A syntax error with its column in the student's own line.
StudentMessage syntax_error(const CompilerMessage& message, std::string_view output, const StudentCode& code);

Hint traceback_hint(std::string_view errors, Cause cause, const StudentCode& code);

}  // namespace judge::python
