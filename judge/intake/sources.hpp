#pragma once

#include <set>
#include <string>
#include <vector>

#include "intake/layout.hpp"
#include "intake/problem_names.hpp"

namespace judge {

/// A code file of a hand-in, and how it relates to the others.
struct Source {
  Entry* entry = nullptr;
  const Language* language = nullptr;  ///< Null for a header.
  std::string original_name;           ///< As handed in, before a changed name was restored.
  std::set<std::string> mentions;      ///< Files that it includes, modules that it imports, Java classes.
  std::vector<std::size_t> uses;       ///< Indices of the sources that it needs.
  bool is_blank = false;
  bool is_test = false;         ///< Its name or its folder has the word "test".
  bool starts_program = false;  ///< It has a `main`, or is a script that nothing imports.

  const std::string& name() const { return entry->name; }
};

/// Whether a program in this language is one file that pulls in others, rather than all files compiled
/// together.
bool starts_from_one_file(const Language& language);

/// The bundle's code files, sorted by name. Undoes what an LMS or an editor did to their names, and notes so.
std::vector<Source> study_sources(Bundle& bundle, const std::vector<Language>& languages,
                                  const ProblemNames& problems);

}  // namespace judge
