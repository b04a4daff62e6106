#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/problem.hpp"
#include "model/result.hpp"

namespace judge {

/// The languages that diagnosis knows more of than where their compiler's first error is.
enum class Dialect { Other, C, Cpp, Python, Java };

Dialect dialect_of(std::string_view language_id);

constexpr bool is_native(Dialect dialect) { return dialect == Dialect::C || dialect == Dialect::Cpp; }

/// A place as a tool names it.
struct CodePlace {
  std::string path;
  int line = 0;
  int column = 0;
};

/// From `path:line` or `path:line:column`.
std::optional<CodePlace> parse_place(std::string_view text);

/// A line of the student's program with its comments, and what `#if` may have left out, blanked.
struct CodeLine {
  CodePlace place;
  std::string code;                   ///< What is between quotes is blanked too.
  std::vector<std::string> literals;  ///< What was between them, as typed.
  bool always_runs = false;           ///< It lies directly in `main`, or at the top level of a script.
};

/// The student's files, as tools refer to them and as the student sees them.
class StudentCode {
 public:
  StudentCode(const Problem& problem, const Program& submission, Dialect dialect);

  /// Tells of files that the compiler saw under another name.
  void add_names(const std::map<std::string, std::string>& original_names);

  Dialect dialect() const { return dialect_; }

  bool owns(const CodePlace& place) const { return find(place.path) != nullptr; }

  /// Empty unless the place is the student's.
  std::string_view line_at(const CodePlace& place) const;

  /// Without a place, unless that is the student's.
  Finding finding(std::string text, const CodePlace& place) const;

  /// Whether any file holds the text, be it in a comment.
  bool mentions(std::string_view text) const;

  std::vector<CodeLine> code_lines() const;

 private:
  struct File {
    std::string name;
    std::string text;
  };

  const File* find(std::string_view path) const;
  const File* find_renamed(const std::string& name) const;

  Dialect dialect_;
  std::vector<File> files_;
  std::vector<std::string> provided_;
  std::map<std::string, std::string> original_names_;
};

}  // namespace judge
