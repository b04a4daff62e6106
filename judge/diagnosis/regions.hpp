#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/language.hpp"

namespace judge {

/// A loop or a function in a source file.
struct Region {
  int first_line = 0;
  int last_line = 0;
  std::string function;  ///< Empty for a loop.
  /// Set for a loop that cannot end once it has gone round: nothing in it leaves it, or changes what its
  /// condition reads. These are the variables that it reads.
  std::optional<std::vector<std::string>> unchanged;
  bool calls_own_function = false;  ///< It calls a function that the file defines.

  bool is_loop() const { return function.empty(); }
  bool holds(int line) const { return first_line <= line && line <= last_line; }
};

/// In the order in which they start. It is no parser: a loop that a macro hides is missed, and in doubt a
/// loop can end.
std::vector<Region> find_regions(std::string_view text, const LanguageSupport& support);

}  // namespace judge
