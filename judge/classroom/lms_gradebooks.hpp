#pragma once

#include <string>
#include <vector>

#include "cache/cache.hpp"
#include "classroom/upload.hpp"
#include "intake/roster.hpp"

// The gradebooks that have a row only for the students whose mark they set. An empty cell would erase a mark.
// `rosters` may hold the LMS's own export, which gives the column, its maximum and the marks that it holds.

namespace judge {

/// Throws InputError for an anonymous download, or for a column that cannot be filled.
std::string canvas_gradebook(const ClassResult& result, const std::vector<Roster>& rosters,
                             const std::string& assignment, Upload& upload, const Warn& warn);

/// Throws InputError without an export, because only that has the ids that Brightspace imports.
std::string brightspace_gradebook(const ClassResult& result, const std::vector<Roster>& rosters,
                                  const std::string& assignment, Upload& upload, const Warn& warn);

}  // namespace judge
