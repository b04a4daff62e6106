#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "diagnosis/hint.hpp"
#include "diagnosis/rewording.hpp"

namespace judge {

struct Trace {
  std::string exception;          ///< `Type: message`; empty if that line was cut off.
  std::vector<CodePlace> frames;  ///< The student's own, innermost first.
};

/// An uncaught exception at the student's own lines. Unless `advice` is given, it is looked up in the table.
Hint exception_hint(const std::optional<Trace>& trace, Cause cause, std::span<const Rewording> table,
                    const StudentCode& code, Message advice = {});

/// The cause at the innermost frame, and then the nearest calls that led there.
std::vector<Finding> trace_findings(Message cause, const std::vector<CodePlace>& frames,
                                    const StudentCode& code);

/// What follows `judge: KIND ` on the lines that a probe wrote to standard error.
std::vector<std::string> reported_lines(std::string_view errors, std::string_view kind);

/// Puts values such as `i = 3` after the first finding, which is the line that they stand on.
void add_values(std::vector<Finding>& findings, const std::vector<std::string>& values);

/// Points at the call that fills most of the stack.
Finding recursion_finding(const std::vector<CodePlace>& frames, const StudentCode& code);

}  // namespace judge
