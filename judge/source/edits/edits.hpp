#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/language.hpp"

// Small edits of a source, made from its tokens. Diagnosis tries them on a student's program in the hope of
// mending it, and `verify --mutate` on the reference in the hope of breaking it. An edit need not compile.

namespace judge {

struct Edit {
  std::size_t offset = 0;
  std::size_t length = 0;
  std::string replacement;
  int line = 0;
  int rarity = 0;            ///< From 1, for the commonest mistakes, to about 10.
  bool is_fix_only = false;  ///< It seldom harms a correct program, as a wider type does not.
};

/// The likeliest first. No two give the same text. A very long source gets none.
std::vector<Edit> small_edits(std::string_view text, const LanguageSupport& support);

std::string with_edit(std::string_view text, const Edit& edit);

/// As in "`i < n` becomes `i <= n`". It quotes the source, unescaped.
std::string describe_edit(std::string_view text, const Edit& edit);

}  // namespace judge
