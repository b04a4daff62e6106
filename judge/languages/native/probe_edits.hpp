#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "diagnosis/sources.hpp"

// Copies of a C or C++ source that show what it does. Every line keeps its number.

namespace judge::native {

/// Prints `judge: value NAME = VALUE` for the line's variables when a sanitizer stops it. Nothing if the line
/// reads no plain number.
std::optional<std::string> noting_values(std::string_view text, const LanguageSupport& language,
                                         const CodePlace& place);

/// Gives a value to the plain variable that is declared at the place, if that is what stands there.
std::optional<std::string> initialising(std::string_view text, const LanguageSupport& language,
                                        const CodePlace& declaration);

/// Stops with `judge: no-return` at the `}` that ends a function, if a call uses that function's value.
std::optional<std::string> trapping_end(std::string_view text, const LanguageSupport& language,
                                        const CodePlace& brace);

}  // namespace judge::native
