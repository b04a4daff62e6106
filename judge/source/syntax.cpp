#include "source/syntax.hpp"

#include <algorithm>

namespace judge {

const Syntax& syntax_of(const LanguageSupport& support) {
  using namespace marks;
  static const Syntax unknown{
      .marks = {slash_comment, block_comment, raw_string, long_string, string, character},
      .has_preprocessor = true,
      .import_words = "import from require uses",
      .guesses_imports = true,
      .joining = Joining::Always,
  };
  return support.syntax != nullptr ? *support.syntax : unknown;
}

bool any_language_lists(Words FileNames::*list, std::string_view name) {
  return std::ranges::any_of(language_supports(), [&](const LanguageSupport* support) {
    return lists_word(syntax_of(*support).files.*list, name);
  });
}

}  // namespace judge
