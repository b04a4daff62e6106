#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "source/tokens.hpp"

namespace judge {

/// A file or a module that some code asks for.
struct Import {
  enum class Kind {
    Include,  ///< The file of an `#include`, or of a directive like it.
    Path,     ///< A quoted name, as in `require("./shapes")`.
    Module,   ///< The `shapes` of `import shapes.round` or `from shapes import circle`.
    Member,   ///< The `round` or `circle` there, which may be a module or only a name in one.
  };

  Kind kind;
  std::string_view name;
};

std::vector<Import> imports_of(const Code& code);

/// The stems of all the files that the code may import. Included files are not among them.
std::set<std::string> imported_stems(const Code& code);

/// Whether a line `#include NAME` starts at the token.
bool is_include(const Code& code, std::size_t at);

}  // namespace judge
