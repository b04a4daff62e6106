#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "model/language.hpp"
#include "model/problem.hpp"
#include "model/result.hpp"
#include "source/compiler_messages.hpp"

namespace judge {

/// A line of the student's program with its comments, and what `#if` may have left out, blanked.
struct CodeLine {
  CodePlace place;
  std::string code;                   ///< What is between quotes is blanked too.
  std::vector<std::string> literals;  ///< What was between them, as typed.
  bool always_runs = false;           ///< The line lies directly in `main`, or at the top level of a script.

  /// Whether its code has one of the words, which have spaces between them.
  bool uses(std::string_view words) const;
};

struct StudentFile {
  std::string name;
  std::string text;
};

/// The student's files, as tools refer to them and as the student sees them.
class StudentCode {
 public:
  StudentCode(const Problem& problem, const Program& submission, std::string_view language_id,
              const LanguageSupport& language);

  /// Records the student's names for the files that were renamed for the compiler.
  void add_names(std::map<std::string, std::string> names) { original_names_ = std::move(names); }

  const LanguageSupport& language() const { return *language_; }
  const DiagnosisSupport& support() const;
  const std::vector<StudentFile>& files() const { return files_; }

  bool owns(const CodePlace& place) const { return find(place.path) != nullptr; }

  /// The student's own name for the file; empty if it is not the student's.
  std::string file_of(const CodePlace& place) const;

  /// The text of that line; empty if it is not in one of the student's files.
  std::string_view line_at(const CodePlace& place) const;

  /// The finding names the place only if that is in one of the student's files.
  Finding finding(Message message, const CodePlace& place) const;

  /// Whether the hand-in has a file of this base name beside its code.
  bool has_data_file(std::string_view path) const;

  /// Whether any file holds the text, even in a comment.
  bool mentions(std::string_view text) const;

  /// Empty for a language without line hints.
  std::vector<CodeLine> code_lines() const;

 private:
  const StudentFile* find(std::string_view path) const;

  const LanguageSupport* language_;
  std::vector<StudentFile> files_;
  std::vector<std::string> provided_;
  std::vector<std::string> data_files_;
  std::map<std::string, std::string> original_names_;
};

}  // namespace judge
