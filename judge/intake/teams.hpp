#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "intake/roster.hpp"

namespace judge {

/// Moodle names a team's folder after the group, with the group's number, which may equal a participant's.
/// Gives each such hand-in the id of one member instead, and a feedback entry only if no version of Moodle
/// would show that to another team. Does nothing unless the worksheet has teams.
void give_moodle_teams_to_members(const Roster& worksheet, ClassIntake& intake);

/// If a hand-in bears the name of its student's team, gives it to the members who have none. `rows` holds the
/// roster's row for each hand-in, or null.
void share_team_hand_ins(const std::vector<const RosterRow*>& rows, ClassIntake& intake);

/// Flags hand-ins that seem to be a team's, where no roster names the members.
void flag_unknown_teams(ClassIntake& intake);

/// What is left of a name in any LMS's file names.
std::string team_key(std::string_view name);

}  // namespace judge
