#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "source/source.hpp"

// Which code files name which. That tells a program's start from its helpers, and which files count as the
// work for a problem. What a build needs is left to the compiler, the linker or the importer.

namespace judge {

using Indices = std::vector<std::size_t>;

/// A code file among those that might make up one program.
struct Member {
  enum class Scope {
    Provided,  ///< By the problem.
    Own,       ///< The student's, for this problem.
    Loose,     ///< The student's, for no problem in particular.
    Foreign,   ///< The student's, for another problem.
  };

  const Source* source = nullptr;
  Scope scope = Scope::Own;
  bool has_problems_name = false;  ///< Then its name is no sign of a test or a backup.
  int aside = 0;  ///< How many signs there are that it is a test, a backup or a build's output.

  // `CodeTree` adds to `aside`, and fills in the rest.
  bool is_test = false;
  bool is_replaced = false;  ///< By a provided file.
  Indices named;             ///< The files that it includes or imports, or whose types or functions it names.
  Indices included;          ///< Those of them that it includes.
  /// References that work only where letter case, `\` or folders do not matter, and what to write instead.
  std::vector<std::pair<const Reference*, std::string>> corrections;

  bool is_provided() const { return scope == Scope::Provided; }
};

class CodeTree {
 public:
  explicit CodeTree(std::vector<Member> members);

  std::size_t size() const { return members_.size(); }
  const Member& operator[](std::size_t index) const { return members_[index]; }
  const Source& source(std::size_t index) const { return *members_[index].source; }

  /// The provided source that starts the program, as opposed to a library for the student's code.
  std::optional<std::size_t> driver(const Language& language) const;

  /// The files and all that they name, directly or not. Sorted.
  Indices reached_from(Indices roots) const;

  /// Whether the file reads standard input, or anything does that it reaches.
  bool reaches_input(std::size_t start) const;

 private:
  std::vector<Member> members_;
};

/// Keeps the indices that are best by a merit, of which more is better. Says whether that dropped any.
template <class Merit>
bool keep_best(Indices& indices, const Merit& merit) {
  if (indices.size() < 2) return false;
  const auto most = merit(*std::ranges::max_element(indices, {}, merit));
  return std::erase_if(indices, [&](std::size_t i) { return merit(i) < most; }) > 0;
}

}  // namespace judge
