#pragma once

#include <string>
#include <string_view>

#include "grading/test_data.hpp"
#include "report/text/style.hpp"

namespace judge {

/// How text for standard output is to look: colour only on a terminal and without NO_COLOR.
Style stdout_style();

// Output may end up in a CI log, so these functions escape text that a CI runner would take for a command.

/// Writes to standard output. Throws JudgeError if that fails, as on a full disk. Formats other than text and
/// JSON do their own escaping.
void print(std::string_view text, std::string_view format = "text");

/// Writes lines to standard error, with control characters escaped.
void print_error(std::string_view lines);

/// Writes one line there, as `judge: ...` or `judge: warning: ...`.
void inform(const std::string& news);
void warn(const std::string& message);

/// Progress on standard error: one line that is redrawn on a terminal, occasional plain lines in a pipe.
/// Whatever is printed next wipes the line.
OnProgress start_progress();

}  // namespace judge
