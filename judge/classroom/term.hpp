#pragma once

#include <vector>

#include "cache/cache.hpp"
#include "model/term_result.hpp"

namespace judge {

/// Joins the results of assignments, each a results.json or its folder. Warns of whatever may make a total
/// wrong. Each student's `dropped` worst assignments are left out. Throws InputError.
TermResult read_term(const std::vector<fs::path>& paths, std::size_t dropped, const Warn& warn);

}  // namespace judge
