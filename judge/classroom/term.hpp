#pragma once

#include <vector>

#include "cache/cache.hpp"
#include "model/term_result.hpp"

namespace judge {

/// Joins the results of assignments, each a results.json or its folder. Warns of whatever may make a total
/// wrong. Throws InputError.
TermResult read_term(const std::vector<fs::path>& paths, const Warn& warn);

}  // namespace judge
