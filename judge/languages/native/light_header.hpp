#pragma once

#include <set>
#include <string>
#include <string_view>

#include "source/tokens.hpp"

// The light header is `bits/stdc++.h` without its heavy and rarely used parts, such as <regex> and <random>.
// The light header stands in for the whole only for a source that cannot tell the two apart.

namespace judge::native {

using NameSet = std::set<std::string, std::less<>>;

std::string light_header_text();

/// The macros, and the names of `::` and `std`, that the whole has and the light header lacks. It errs
/// towards too many. Both are given as preprocessed with `-P -dD`.
NameSet heavy_names(std::string_view light, std::string_view whole);

/// Whether the code uses one of those names, or could do so without spelling it out.
bool may_need_heavy_headers(const Code& code, const NameSet& names);

}  // namespace judge::native
