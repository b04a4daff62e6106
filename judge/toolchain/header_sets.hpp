#pragma once

#include <set>
#include <string>
#include <vector>

#include "toolchain/build_plan.hpp"

// Decides which standard headers are worth precompiling.
//
// A source gets a precompiled set only if it includes every header of the set itself, before anything but
// other standard headers. So precompiling declares nothing extra, and skips no macro that the source defines.

namespace judge {

using HeaderSet = std::set<std::string>;

/// The standard headers that every source of the plan starts by including.
HeaderSet leading_headers(const BuildPlan& plan);

/// Roughly how long the headers take to parse, in hundredths of a second.
int parse_cost(const HeaderSet& headers);

/// The costliest of the sets that `headers` covers; null if there is none.
const HeaderSet* best_set_for(const HeaderSet& headers, const std::vector<HeaderSet>& sets);

/// The further sets that save more on these sources than they cost to make, best first.
std::vector<HeaderSet> sets_worth_making(const std::vector<HeaderSet>& sources,
                                         std::vector<HeaderSet> existing);

}  // namespace judge
