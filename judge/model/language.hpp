#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/units.hpp"
#include "model/language_support.hpp"

namespace judge {

/// One row of the language table. docs/reference/languages.md explains the fields and the commands'
/// placeholders.
struct Language {
  std::string id;
  std::string name;
  std::vector<std::string> extensions;  ///< Lower case, with the dot.
  std::vector<std::string> headers;     ///< Extensions of files that come along and are not compiled.
  const LanguageSupport* support = &no_family;
  const BuildConventions* conventions = nullptr;  ///< Null unless the key `conventions` names some.

  std::string tool;                    ///< The compiler or interpreter: a name on PATH, or a path.
  std::vector<std::string> locate;     ///< Arguments that make a shim print the real tool's path.
  std::vector<std::string> version;    ///< Arguments that make it print its version.
  std::string package;                 ///< The Debian package that provides it.
  std::vector<std::string> folders;    ///< Patterns of further paths that it must read.
  std::vector<std::string> libraries;  ///< Patterns of the folders where its libraries get installed.
  std::map<std::string, std::string> environment;

  std::vector<std::string> flags;
  std::vector<std::string> default_flags;  ///< The table's own, whatever the course has made of `flags`.
  std::vector<std::string> compile;        ///< May be empty.
  std::vector<std::string> run;
  std::string main_pattern;  ///< A regular expression for a line that marks the file to start, if stated.
  std::string extra_source;  ///< Compiled with every submission.

  Duration compile_time = 20s;
  Bytes compile_memory = 2 * GiB;
  double time_factor = 1;
  Bytes extra_memory = 0;  ///< What the runtime may hold beyond the problem's limit.

  std::vector<std::string> out_of_memory;   ///< What the runtime prints when memory runs out.
  std::vector<std::string> stack_overflow;  ///< What it prints when the stack does.
  std::vector<std::string> crash;           ///< How a line starts that it prints for an uncaught error.
  std::string self_test;                    ///< A program that prints the sum of the two numbers it reads.
  bool allowed = true;                      ///< For submissions; a problem's own programs may use any.
};

/// By the file's extension, in any letter case. Null if it is no source file.
const Language* language_of_file(const std::vector<Language>& languages, std::string_view name);

/// The family of the language that compiles the file. A header has `no_family`, since several languages may
/// share it.
const LanguageSupport& support_of_file(const std::vector<Language>& languages, std::string_view name);

/// Whether a file is a source or a header in any of the languages.
bool is_code_file(const std::vector<Language>& languages, std::string_view name);

}  // namespace judge
