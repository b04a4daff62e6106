#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "source/tokens.hpp"

namespace judge {

/// The tokens from `first` up to, but without, `end`.
struct TokenRange {
  std::size_t first = 0;
  std::size_t end = 0;
};

/// The index after the bracket that closes the one at `index`, or the end of the code.
std::size_t after_brackets(const Code& code, std::size_t index);

/// The variables that a loop's condition reads, if nothing in `repeated` can change them or leave the loop.
/// `repeated` includes the condition. `functions` are the names of the file's own.
std::optional<std::vector<std::string>> unchanged_variables(const Code& code, TokenRange condition,
                                                            TokenRange repeated,
                                                            const std::vector<std::string>& functions);

}  // namespace judge
