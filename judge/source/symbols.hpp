#pragma once

#include <algorithm>
#include <set>
#include <string>

#include "source/outline.hpp"

// What a file gives to the other files of a program and needs from them, in the languages whose files do not
// import each other.

namespace judge {

using Names = std::set<std::string, std::less<>>;

inline bool have_a_name_in_common(const Names& few, const Names& many) {
  return std::ranges::any_of(few, [&](const std::string& name) { return many.contains(name); });
}

struct Symbols {
  Names offers;    ///< What other files can use. The members of a class `C` count as `C::`.
  Names defines;   ///< The functions that no second file may define.
  Names declares;  ///< What some file must offer.
  Names uses;      ///< Names that may be another file's, or else a library's or local.
  Names extends;   ///< The types of other files that it adds methods to.
  Names locals;    ///< What it defines for itself alone.
  std::string package;
  bool has_main = false;
};

/// What `reader`, a language's `Syntax::symbols`, finds. A file needs nothing that it has itself.
Symbols symbols_of(const Outline& code, Symbols (*reader)(const Outline&));

/// The next token after `at` that lies outside every function, class and directive; or `size()`.
std::size_t next_top(const Outline& code, std::size_t at);

/// The `{` or `;` that follows the parameters of a function at the top of a file.
std::size_t end_of_heading(const Outline& code, std::size_t at);

/// The code with its `main` function under another name, so that another file's can start the program. Lines
/// and columns stay as they are.
std::string with_main_renamed(std::string_view text, const LanguageSupport& support, std::size_t number);

}  // namespace judge
