#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"

namespace judge {

/// A problem's `statement.md`, `statement.zh.md` and the like, and those of a Kattis package.
std::vector<fs::path> statements_of(const fs::path& problem_folder);

/// The one in the language of a locale such as `zh_CN.UTF-8`, or else one that names no language, or else the
/// first. Text comes before a document. Empty if there is none.
fs::path statement_for(const fs::path& problem_folder, std::string_view locale);

/// Whether a terminal can show it, unlike a PDF.
bool is_plain_statement(const fs::path& statement);

/// The first heading of each statement that has one.
std::vector<std::string> statement_titles(const fs::path& problem_folder);

}  // namespace judge
