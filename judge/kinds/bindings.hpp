#pragma once

#include <set>
#include <string>
#include <vector>

#include "source/outline.hpp"

// The names that a source introduces. Rules about names and calls both need to tell those from the library's.

namespace judge {

/// As in `std`, `sort`. That of a module which is named relative to the file starts with `.`.
using NamePath = std::vector<std::string>;

struct Binding {
  enum class Kind { Variable, Field, Function, Method, Type, Import };

  Kind kind = Kind::Variable;
  std::size_t at = 0;  ///< The token of the name.
  TokenSpan scope;     ///< Where the bare name means this.
  bool is_global = false;
  bool is_data = false;          ///< A call of the name cannot mean this.
  std::size_t value = no_token;  ///< The last token of the operand that it is set to.
  std::string_view type;         ///< As it is declared, if it is.
  NamePath path;                 ///< What an import stands for.
};

struct Bindings {
  std::vector<Binding> all;
  std::vector<NamePath> opened;                           ///< Modules whose names need no prefix.
  std::vector<std::pair<std::size_t, NamePath>> modules;  ///< Those that it imports, each after its token.
  std::set<std::size_t> inert;  ///< Names that use nothing, as in an import or a prototype.
};

/// Reads a language whose blocks stand in braces.
Bindings declared_names(const Outline& code);

/// How a family's code introduces names and reaches those of its library.
struct NameRules {
  Bindings (*read)(const Outline&) = declared_names;
  bool types_lead = false;         ///< A declaration starts with its type.
  bool files_are_modules = false;  ///< A file sees another's names only if it imports them.
  Words import_words = "use";      ///< Of statements that `declared_names` reads.
  Words loading_words;             ///< Functions that return the module which a string names.
  NamePath open_module;            ///< Its names never need a prefix.
  Words value_types;               ///< The library's types whose methods a rule may name, as in `list.sort`.
  Words library_names;             ///< A function of the student's with such a name does not meet `require`.
  Words customary_methods;         ///< A method of the student's with such a name does meet it.
  Words headers;                   ///< A rule that names one of these, or a file, is about including it.
  Words aliases;                   ///< Each customary short name of a module, and then the module.
  Words library_roots;             ///< If any, a quoted import with a `/` and another start is the student's.
  /// The library's type that a token makes or stands for without naming it, as `{}` makes a `dict`. Or empty.
  std::string_view (*type_implied)(const Outline&, std::size_t at) = nullptr;
  /// Whether a literal names a member of what ends two tokens before it, as in `items["sort"]`.
  bool (*names_member)(const Outline&, std::size_t literal) = nullptr;
  /// Whether the compiler leaves a token out of every build but that of the student's own tests.
  bool (*is_only_for_tests)(const Outline&, std::size_t at) = nullptr;
};

const NameRules& name_rules_of(const LanguageSupport& support);

/// Whether the name follows `.`, `->` or `::`.
bool is_member(const Outline& code, std::size_t at);

/// The last token of the operand that starts here, with its members, calls and subscripts.
std::size_t operand_end(const Outline& code, std::size_t start);

/// Reads `a.b.c` or `a::b` from `at` on, and leaves `at` after it.
NamePath read_path(const Outline& code, std::size_t& at);

/// The path of the module that a string names.
NamePath module_path(std::string_view text);

}  // namespace judge
