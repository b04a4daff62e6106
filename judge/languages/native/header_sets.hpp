#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

// Decides which library headers are worth precompiling.
//
// A source gets a precompiled set only if it includes every header of the set itself, before anything but
// other such headers. So precompiling declares nothing extra, and skips no macro that the source defines.

namespace judge::native {

using HeaderSet = std::set<std::string>;

constexpr const char* whole_library = "bits/stdc++.h";
constexpr const char* light_library = "bits/light";  ///< Stands in a set for what light_header.hpp describes.

/// Whether the header is one of the judge's assets, which stand for Catch2.
inline bool is_judges_header(std::string_view name) { return name.starts_with("judge-"); }

/// Whether the header is a well-known one of the standard library.
bool is_standard_header(std::string_view name);

/// Whether it is that, or a unit-test framework's.
bool is_known_header(std::string_view name);

/// Roughly how long the headers take to parse, in hundredths of a second.
int parse_cost(const HeaderSet& headers);

/// The costliest of the sets that `headers` covers; null if there is none.
const HeaderSet* best_set_for(const HeaderSet& headers, const std::vector<HeaderSet>& sets);

/// The further sets that save more on these sources than they cost to make, best first.
std::vector<HeaderSet> sets_worth_making(const std::vector<HeaderSet>& sources,
                                         std::vector<HeaderSet> existing);

}  // namespace judge::native
