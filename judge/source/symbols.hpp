#pragma once

#include <set>
#include <string>
#include <vector>

#include "source/tokens.hpp"

// What a file gives to the other files of a program and needs from them, in the languages whose files do not
// import each other: C, C++, Go and Java.

namespace judge {

/// Where a token of C, C++ or Go stands.
struct Nesting {
  int depth = 0;  ///< In brackets and braces, but for those of a namespace. A bracket is outside itself.
  bool in_directive = false;
  bool is_optional = false;  ///< It is compiled only if some macro is defined.
};

/// One for each token. Each branch of an `#if` starts at the same depth.
std::vector<Nesting> nesting_of(const Code& code);

using Names = std::set<std::string, std::less<>>;

struct Symbols {
  Names offers;    ///< What other files can use. The members of a class `C` count as `C::`.
  Names defines;   ///< The functions that no second file may define.
  Names declares;  ///< What some file must offer.
  Names uses;      ///< Names that may be another file's, or else a library's or local.
  Names extends;   ///< The Go types that it adds methods to.
  bool has_main = false;
};

Symbols symbols_of(const Code& code);

/// The code with its `main` function under another name, so that another file's can start the program. Lines
/// and columns stay as they are.
std::string with_main_renamed(std::string_view text, Family family, std::size_t number);

}  // namespace judge
