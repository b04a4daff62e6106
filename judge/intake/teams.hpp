#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "intake/roster.hpp"

namespace judge {

/// If a hand-in bears the name of its student's team, gives it to the members who have none. `rows` holds the
/// roster's row for each hand-in, or null.
void share_team_hand_ins(const std::vector<const RosterRow*>& rows, ClassIntake& intake);

/// What is left of a name in any LMS's file names.
std::string team_key(std::string_view name);

}  // namespace judge
