#pragma once

#include <string>
#include <vector>

#include "intake/roster.hpp"
#include "model/class_result.hpp"

namespace judge {

/// Excuses the students whom an LMS's export, among the rosters, excuses from the assignment of this name.
void excuse_by_exports(const std::vector<Roster>& rosters, const std::string& assignment,
                       ClassResult& result);

}  // namespace judge
