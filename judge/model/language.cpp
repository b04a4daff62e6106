#include "model/language.hpp"

#include "base/files.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

std::string extension_of(std::string_view name) { return to_lower(fs::path(name).extension().string()); }

}  // namespace

const Language* language_of_file(const std::vector<Language>& languages, std::string_view name) {
  const std::string extension = extension_of(name);
  const Language* found = nullptr;
  for (const auto& language : languages) {
    // Of two that share an extension the later wins, so that a course can add its own dialect.
    const bool outranks = found == nullptr || language.allowed || !found->allowed;
    if (outranks && contains(language.extensions, extension)) found = &language;
  }
  return found;
}

const LanguageSupport& support_of_file(const std::vector<Language>& languages, std::string_view name) {
  const Language* language = language_of_file(languages, name);
  return language != nullptr ? *language->support : no_family;
}

bool is_code_file(const std::vector<Language>& languages, std::string_view name) {
  const std::string extension = extension_of(name);
  return std::any_of(languages.begin(), languages.end(), [&](const Language& language) {
    return contains(language.extensions, extension) || contains(language.headers, extension);
  });
}

}  // namespace judge
