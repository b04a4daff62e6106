#pragma once

#include <set>
#include <string_view>
#include <vector>

#include "model/language.hpp"
#include "source/decoding.hpp"
#include "source/outline.hpp"

// What a file declares and uses, and where its program starts.

namespace judge {

/// Every name outside comments and literals, keywords included.
std::set<std::string_view> names_used(const Code& code);

/// The names that code with braces may declare as global functions or variables. It errs towards too many.
std::set<std::string_view> global_names(const Outline& code);

/// The line of each of the outline's entries.
std::vector<int> entry_lines(const Outline& code);

/// Whether a line matches the language's `main_pattern` or, if there is none, the code has an entry point of
/// its family. Throws InputError if the pattern is no regular expression.
bool has_entry_point(const Outline& code, const Language& language);

/// Whether the file defines a `main` function at its top, and not only where some macro is defined.
bool defines_main(const Outline& code);

/// The code with its `main` function under another name, so that another file's can start the program. Lines
/// and columns stay as they are.
std::string with_main_renamed(std::string_view text, const LanguageSupport& support, std::size_t number);

}  // namespace judge
