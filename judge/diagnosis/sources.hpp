#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/language.hpp"
#include "model/problem.hpp"
#include "model/result.hpp"
#include "source/compiler_messages.hpp"

namespace judge {

/// Whether diagnosis knows more about the family than where its compiler's first error is.
constexpr bool has_detailed_hints(Family family) {
  return is_c_or_cpp(family) || family == Family::Python || family == Family::Java;
}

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
  StudentCode(const Problem& problem, const Program& submission, std::string_view language_id, Family family);

  /// Records the student's names for the files that were renamed for the compiler.
  void add_names(std::map<std::string, std::string> names) { original_names_ = std::move(names); }

  Family family() const { return family_; }

  bool owns(const CodePlace& place) const { return find(place.path) != nullptr; }

  /// The text of that line; empty if it is not in one of the student's files.
  std::string_view line_at(const CodePlace& place) const;

  /// The finding names the place only if that is in one of the student's files.
  Finding finding(std::string text, const CodePlace& place) const;

  /// Whether any file holds the text, even in a comment.
  bool mentions(std::string_view text) const;

  std::vector<CodeLine> code_lines() const;

 private:
  struct File {
    std::string name;
    std::string text;
  };

  const File* find(std::string_view path) const;
  const File* find_renamed(const std::string& name) const;

  Family family_;
  std::vector<File> files_;
  std::vector<std::string> provided_;
  std::map<std::string, std::string> original_names_;
};

}  // namespace judge
