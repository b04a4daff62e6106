#pragma once

#include <string>
#include <string_view>

namespace judge {

/// What GCC says in place of a message of clang's, as far as the hints look at it, so that one set of hints
/// serves both. Any other message is returned as it is. `code` is the line that it is about.
std::string in_gccs_words(std::string_view message, std::string_view code);

}  // namespace judge
