#pragma once

#include <set>
#include <string>
#include <vector>

#include "source/tokens.hpp"
#include "toolchain/build_plan.hpp"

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

/// The standard headers, and those for Catch2, that the code starts by including.
HeaderSet leading_headers(const Code& code);

/// False if the code includes anything but well-known standard headers, anywhere.
bool includes_only_the_library(const Code& code);

/// The source with the precompiled set as its first include, in place of one that the set holds. No line
/// moves.
std::string with_precompiled(std::string_view source, const HeaderSet& set, const std::string& path);

/// Roughly how long the headers take to parse, in hundredths of a second.
int parse_cost(const HeaderSet& headers);

/// The same for the leading headers of all the plan's sources.
int leading_cost(const BuildPlan& plan);

/// The costliest of the sets that `headers` covers; null if there is none.
const HeaderSet* best_set_for(const HeaderSet& headers, const std::vector<HeaderSet>& sets);

/// The further sets that save more on these sources than they cost to make, best first.
std::vector<HeaderSet> sets_worth_making(const std::vector<HeaderSet>& sources,
                                         std::vector<HeaderSet> existing);

}  // namespace judge::native
