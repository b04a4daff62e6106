#include "model/language_support.hpp"

#include <algorithm>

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

const LanguageSupport& support_named(std::string_view family) {
  const auto found = std::ranges::find(registry(), family, &LanguageSupport::family);
  return found != registry().end() ? **found : no_family;
}

}  // namespace judge
