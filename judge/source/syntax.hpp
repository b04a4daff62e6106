#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "model/program.hpp"
#include "source/tokens.hpp"

namespace judge {

class EditList;
class Outline;
struct Import;
struct Source;
struct Variables;

/// One way to write a comment or a literal.
struct Marks {
  Token::Kind kind;
  std::string_view open;
  std::string_view close;
  bool has_escapes = false;  ///< A backslash hides the character after it.
  bool spans_lines = false;
};

namespace marks {
constexpr Marks slash_comment{Token::Kind::Comment, "//", "\n"};
constexpr Marks block_comment{Token::Kind::Comment, "/*", "*/", false, true};
constexpr Marks string{Token::Kind::Literal, "\"", "\"", true};
constexpr Marks character{Token::Kind::Literal, "'", "'", true};
constexpr Marks long_string{Token::Kind::Literal, R"(""")", R"(""")", true, true};
constexpr Marks raw_string{Token::Kind::Literal, "R\"(", ")\"", false, true};
}  // namespace marks

/// A small edit that puts other text for one token. `Edit` explains the last two fields.
struct Swap {
  std::string_view from;
  std::string_view to;
  int rarity = 0;
  bool is_fix_only = false;
};

constexpr bool fix_only = true;

/// What a language adds to the small edits that all share.
struct EditRules {
  std::vector<Swap> operators;  ///< These apply between two values.
  std::vector<Swap> words;
  void (*at_token)(const Outline&, std::size_t at, EditList&) = nullptr;
  void (*of_statements)(const Outline&, EditList&) = nullptr;  ///< Null for statements in braces.

  /// If an unknown name is an error only at run time: the words that are known without being variables.
  Words built_in_names;

  /// For bundles: code that is true if `JUDGE_EDIT` has the value `{}`, and what that code needs before it.
  std::string_view switch_condition;
  std::string_view switch_prelude;
};

/// File names that mean something to a language or its tools.
struct FileNames {
  Words project;      ///< Of a build tool's or an IDE's file: a name or an extension, in lower case.
  Words inherited;    ///< Project files that also apply to the folders below their own.
  Words objects;      ///< Extensions of what its compiler leaves behind.
  Words libraries;    ///< Extensions of compiled code that others may use.
  Words tooling;      ///< Files and folders with code that a tool runs, and that is no part of the program.
  Words implied;      ///< Sources that a program uses without naming them.
  Words descriptors;  ///< Sources that describe a whole project, and are left out unless something uses them.
  Words documentation;  ///< Sources that only describe a package or a module.
  Words main_stems;     ///< Of the file that starts a program, by custom.
  Words folder_stems;   ///< Of the file that an import of its folder reaches.
  Words library_stems;  ///< Of files that never start a program.

  std::string_view test_suffix;    ///< The compiler leaves out sources whose names end so.
  std::string_view module_suffix;  ///< With this added, the name of an imported module is that of its file.
  /// A regular expression for a project file's order to start a file. Its group is that file's stem.
  std::string_view start_setting;
};

/// What the pages need to colour a source.
struct Colours {
  Words extensions;
  Words keywords;
};

/// How a source comes to be part of a program.
enum class Joining {
  Imports,  ///< Another source names it.
  Names,    ///< Another source names a function or a type that it defines.
  Always,   ///< Each source that is not set aside joins.
};

/// What a language's tools make of a module's name that differs from its file's in letter case.
enum class LetterCase {
  Ignored,
  Decides,              ///< It names some other module.
  IsCorrected,          ///< It works on the student's system, so the judge puts it right.
  IsCorrectedOrLowered  ///< The same, but the tool also finds a file whose name is in lower case.
};

/// How the sources of a family are read. A language states only what differs from these defaults.
class Syntax {
 public:
  // Tokens.
  std::vector<Marks> marks;  ///< Of two that open alike, the longer comes first.
  Colours colours;
  Words operators;  ///< Of several characters, besides those that most languages have.
  bool ignores_case = false;
  bool has_lifetimes = false;       ///< An apostrophe may start a name, as in `&'a str`.
  bool has_regex_literals = false;  ///< Between slashes.
  /// The offsets in a literal's text at which code starts, as after the `{` of `f"{x}"`.
  std::vector<std::size_t> (*placeholders)(const Code&, std::size_t literal) = nullptr;

  // The outline.
  bool has_preprocessor = false;
  bool has_type_arguments = true;  ///< In angle brackets.
  bool has_pointers = false;       ///< So `Node *p` is no product.
  bool has_overloads = true;
  bool indents_blocks = false;     ///< Otherwise they stand in braces.
  std::string_view function_word;  ///< What starts a function, if blocks are indented.
  Words class_words;
  Variables (*variables)(const Outline&) = nullptr;  ///< Null if a declaration starts with a type.

  // Where a program starts.
  bool (*is_entry)(const Outline&, std::size_t at) = nullptr;  ///< Null for a function called `main`.
  bool needs_entry = false;          ///< A file without an entry point cannot start, not even alone.
  bool input_marks_entry = false;    ///< Its entry point is only where a file reads input, as a helper may.
  std::string_view library_word;     ///< A file that begins with this word cannot start.
  std::string_view sample_greeting;  ///< A string, besides "Hello", in the program of an IDE's new project.
  Words own_location;                ///< With these, a script asks where it lies, to use the files beside it.
  /// Tells of a choice that was made within the file that starts.
  std::optional<Note> (*note_on_start)(const Source&) = nullptr;

  // How sources name each other.
  Words import_words;
  bool guesses_imports = false;  ///< The import words may be ordinary names too.
  bool quotes_modules = false;   ///< Only the literals of an import name modules.
  void (*more_imports)(const Code&, std::vector<Import>&) = nullptr;
  Words test_frameworks;  ///< As an import names them, with or without an extension.
  /// If given, an import that starts with none of these characters is of an installed package.
  std::string_view own_module_marks;
  LetterCase module_case = LetterCase::Ignored;
  Joining joining = Joining::Imports;
  bool folders_are_packages = false;     ///< The sources of one folder share their names, and only those.
  bool names_files_after_types = false;  ///< Code asks for a type, and never for a file or a folder.

  FileNames files;
  EditRules edits;
};

/// A header, or a language of no known family, is read by what the common languages with braces share.
const Syntax& syntax_of(const LanguageSupport& support);

/// Whether any language gives the name this meaning. A name is often judged before a language is chosen.
bool any_language_lists(Words FileNames::*list, std::string_view name);

}  // namespace judge
