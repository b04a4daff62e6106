#include "model/language_support.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace judge {
namespace {

std::vector<const LanguageSupport*>& registry() {
  static std::vector<const LanguageSupport*> supports;
  return supports;
}

}  // namespace

RegisteredLanguage::RegisteredLanguage(const LanguageSupport& support) : LanguageSupport(support) {
  registry().insert(std::ranges::upper_bound(registry(), rank, {}, &LanguageSupport::rank), this);
}

const std::vector<const LanguageSupport*>& language_supports() { return registry(); }

std::string names_of_families(bool (*has_part)(const LanguageSupport&), std::string_view last_word) {
  std::vector<std::string> names;
  for (const LanguageSupport* support : registry()) {
    if (has_part(*support)) names.emplace_back(support->name);
  }
  if (names.size() < 2) return join(names, "");
  return join({names.begin(), names.end() - 1}, ", ").append(" ").append(last_word).append(" ") +
         names.back();
}

std::vector<std::string> family_names() {
  std::vector names{std::string(no_family.family)};
  for (const LanguageSupport* support : registry()) names.emplace_back(support->family);
  return names;
}

std::vector<std::string> conventions_names() {
  std::vector<std::string> names{"none"};
  for (const LanguageSupport* support : registry()) {
    if (support->conventions.builds != nullptr) names.emplace_back(support->conventions.name);
  }
  return names;
}

const BuildConventions* conventions_named(std::string_view name) {
  const auto found =
      std::ranges::find(registry(), name, [](const auto* support) { return support->conventions.name; });
  return found != registry().end() ? &(*found)->conventions : nullptr;
}

const LanguageSupport& support_named(std::string_view family) {
  const auto found = std::ranges::find(registry(), family, &LanguageSupport::family);
  return found != registry().end() ? **found : no_family;
}

}  // namespace judge
