#pragma once

#include <set>
#include <string>
#include <vector>

#include "model/language.hpp"
#include "model/program.hpp"
#include "source/file_names.hpp"
#include "source/imports.hpp"
#include "source/outline.hpp"

namespace judge {

using Names = std::set<std::string, std::less<>>;

/// The largest file of a student's that a program finds in its working folder.
constexpr Bytes largest_data_file = 1 * MiB;

/// A name by which a source asks for another file.
struct Reference {
  Import::Kind kind = Import::Kind::Include;
  std::string name;
  std::string parent;  ///< Of a member: the module before it. Empty if the import is relative.
  std::size_t offset = 0;
  bool in_angles = false;
  bool is_relative = false;  ///< As in `from . import shapes`.
};

/// A code file, and what its tokens say about it.
struct Source {
  std::string name;
  const Language* language = nullptr;  ///< Null for a header.
  Blob text;                           ///< As the compiler gets it.

  std::vector<Reference> references;
  Names quoted_files;  ///< The last parts of its strings, which may name data files.
  Names defines;       ///< The functions, or the types, that other files can name.
  Names words;         ///< What it may name of other files' `defines`. Empty where files import each other.
  Names declares;      ///< Those of its `words` that it declares as functions.

  bool is_blank = false;
  bool has_entry = false;    ///< It has a `main` function, or what its language has instead.
  bool has_main = false;     ///< Its entry is a function of which a program can have only one.
  bool can_start = false;    ///< It has an entry, or is a script.
  bool reads_input = false;  ///< It names its language's way to read standard input.
  bool is_sample = false;    ///< It looks like the greeting that an IDE puts into a new project.
  bool uses_test_framework = false;

  const LanguageSupport& support() const { return language != nullptr ? *language->support : no_family; }
  const Syntax& syntax() const { return syntax_of(support()); }
};

Source study_source(const SourceFile& file, const std::vector<Language>& languages);

/// Whether a program in this language is one file that pulls in others, rather than files compiled together.
bool starts_from_one_file(const Language& language);

/// Whether files in the two languages can be one program, as C and C++ can.
bool can_mix(const Language* one, const Language* other);

/// Whether an import or an include names the last part of the folder, which ends in `/`.
bool names_folder(const Source& source, std::string_view folder);

}  // namespace judge
