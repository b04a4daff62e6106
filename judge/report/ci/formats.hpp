#pragma once

#include <cstddef>
#include <limits>
#include <string>
#include <string_view>

#include "report/ci/report.hpp"

// The writers behind `publish_ci_report`, and what they share.

namespace judge {

std::string junit_report(const CiReport& report);

/// A log, and then workflow commands that annotate the source.
std::string github_report(const CiReport& report);

/// Leaves out whole parts, and says so, to stay within `most` bytes.
std::string markdown_report(const CiReport& report,
                            std::size_t most = std::numeric_limits<std::size_t>::max());

/// Escapes what would become markup, a link, an emoji or a table cell. Never put the result first on a line.
std::string markdown_text(std::string_view raw);

/// What there is to say about a result's failure, as plain text with control characters escaped.
std::string failure_details(const Result& result);

/// The suite's own summary, or else how many cases passed.
std::string suite_summary(const CiSuite& suite);

/// The most serious status of the suite's cases.
CiStatus suite_status(const CiSuite& suite);

/// The file's path from the root of the repository that the job checked out, as CI services need it.
std::string repository_path(const fs::path& file);

/// Escapes `::` and `##[` wherever a GitHub runner would take them for the start of a command.
std::string escape_ci_commands(std::string_view text);

/// Escapes `##[` with JSON's own escapes, so that a JSON parser still reads the original text.
std::string escape_ci_commands_in_json(std::string_view json);

}  // namespace judge
