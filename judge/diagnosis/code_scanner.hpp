#pragma once

#include <cstddef>
#include <initializer_list>
#include <string_view>
#include <vector>

#include "diagnosis/sources.hpp"

namespace judge {

/// One CodeLine, without its path, for each line of a file. It is no parser: in doubt, code is left out.
std::vector<CodeLine> scan_code(std::string_view text, const LanguageSupport& support);

/// The first place where `word` is not part of a longer name, or npos.
std::size_t find_word(std::string_view code, std::string_view word);

bool has_any_word(std::string_view code, std::initializer_list<std::string_view> words);

}  // namespace judge
