#pragma once

#include <string_view>
#include <vector>

namespace judge {

class Syntax;
class MessageSyntax;
class BuildSupport;
class RunSupport;
class CallSupport;
class UnitSupport;
class DiagnosisSupport;

/// All that the judge knows of one family of languages, and the only way in which other modules reach it.
/// Each folder of `languages/` fills one in. Each part is declared by the module that asks it, and a part
/// that is null has that module's defaults, which also serve a language that a course adds in YAML.
struct LanguageSupport {
  std::string_view family;  ///< As the key `family` spells it.
  int rank = 0;             ///< Languages are listed in this order.
  std::string_view rows;    ///< Its built-in languages, in the YAML of a course's `languages`.

  const Syntax* syntax = nullptr;
  const MessageSyntax* messages = nullptr;
  const BuildSupport* builds = nullptr;
  const RunSupport* runs = nullptr;
  const CallSupport* calls = nullptr;
  const UnitSupport* units = nullptr;
  const DiagnosisSupport* diagnosis = nullptr;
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

/// Gives `no_family` for a name that no folder has registered.
const LanguageSupport& support_named(std::string_view family);

}  // namespace judge
