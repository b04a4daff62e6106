#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

class Syntax;
struct CompilerMessage;
struct BuildSupport;
struct FailureSigns;
struct CallSupport;
struct UnitSupport;
struct NameRules;
struct NotebookSupport;
class DiagnosisSupport;
struct LibrarySupport;

/// A way to build that replaces the family's own for any language whose key `conventions` names it.
struct BuildConventions {
  std::string_view name;
  const BuildSupport* builds = nullptr;
  bool mixes_languages = false;  ///< Sources in any two languages that follow them can be one program.
};

/// The example programs that `judge new` writes.
struct Starters {
  std::string_view extension;
  std::string_view module_extension;  ///< Of a file that unit tests include or import.
  bool has_project = false;
  std::string_view (*asset)(std::string_view name) = nullptr;  ///< Gives `starter/KIND/FILE`.
};

/// How Kattis packages speak of the family, where that differs from the judge's own words.
struct PackageNames {
  std::string_view code;
  std::string_view old_interpreter;  ///< A program whose `#!` line has this is in a version that is not run.
  std::string_view old_version;
};

/// All that the judge knows of one family of languages, and the only way in which other modules reach it.
/// Each folder of `languages/` fills one in. Each part is declared by the module that asks it, and a part
/// that is null has that module's defaults, which also serve a language that a course adds in YAML.
struct LanguageSupport {
  std::string_view family;  ///< As the key `family` spells it.
  std::string_view name;    ///< As people spell it.
  int rank = 0;             ///< Languages are listed in this order.
  std::string_view rows;    ///< The family's built-in languages, in the YAML of a course's `languages`.

  const Syntax* syntax = nullptr;
  /// The message that starts on the first of the lines, which go on to the end of the compiler's output.
  std::optional<CompilerMessage> (*message_at)(std::span<const std::string_view> lines) = nullptr;
  const BuildSupport* builds = nullptr;
  const LibrarySupport* libraries = nullptr;
  BuildConventions conventions;
  const FailureSigns* failures = nullptr;
  const NameRules* names = nullptr;
  const CallSupport* calls = nullptr;
  const UnitSupport* units = nullptr;
  const DiagnosisSupport* diagnosis = nullptr;
  const NotebookSupport* notebooks = nullptr;
  const Starters* starters = nullptr;
  PackageNames kattis;
};

/// The support of text in no known family, such as a header that several languages share.
inline constexpr LanguageSupport no_family{.family = "none"};

/// A static object of this type makes a family known before `main` starts.
class RegisteredLanguage : public LanguageSupport {
 public:
  explicit RegisteredLanguage(const LanguageSupport& support);
};

/// By rank.
const std::vector<const LanguageSupport*>& language_supports();

/// As in `C, C++ or Java`, where `last_word` is "or".
std::string names_of_families(bool (*has_part)(const LanguageSupport&), std::string_view last_word);

/// The choices of the keys `family` and `conventions`. Each list starts with `none`.
std::vector<std::string> family_names();
std::vector<std::string> conventions_names();

/// Gives `no_family` for a name that no folder has registered.
const LanguageSupport& support_named(std::string_view family);

/// Null for `none`.
const BuildConventions* conventions_named(std::string_view name);

}  // namespace judge
