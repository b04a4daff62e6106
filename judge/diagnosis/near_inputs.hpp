#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "model/language.hpp"

// Tests that nobody wrote, made from those that somebody did. The same texts always give the same.

namespace judge {

/// At most `most` new inputs, each one of `inputs` with other numbers in the range that they show. A number
/// that may say how many items follow stays, so that the input keeps its shape.
std::vector<std::string> inputs_near(const std::vector<std::string_view>& inputs, std::size_t most);

/// At most `most` new calls of the `functions`, each one of `calls` with other numbers in the range that its
/// argument shows, or with a list or a string a little shorter. A list that ascends goes on doing so, and one
/// whose length is an argument keeps it.
std::vector<std::string> calls_near(const std::vector<std::string_view>& calls,
                                    const std::vector<std::string>& functions,
                                    const LanguageSupport& language, std::size_t most);

}  // namespace judge
