#include "intake/teams.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "intake/fold_name.hpp"
#include "intake/layout.hpp"
#include "intake/problem_names.hpp"

namespace judge {
namespace {

/// The first member of the only team that the folder can be named after, or null.
const RosterRow* first_member(const Roster& worksheet, const std::string& folder) {
  std::map<std::string, const RosterRow*> teams;
  for (const auto& row : worksheet.rows) {
    if (!row.team.empty() && team_key(row.team) == team_key(folder)) teams.emplace(row.team, &row);
  }
  if (teams.contains(folder)) return teams[folder];
  return teams.size() == 1 ? teams.begin()->second : nullptr;
}

/// Before version 4.1, Moodle gave each member a copy, named `<Group>-<Full Name>_<participant>`.
bool is_own_copy(const Roster& worksheet, const HandIn& hand_in) {
  const auto row = std::ranges::find(worksheet.rows, hand_in.id, &RosterRow::participant);
  return row != worksheet.rows.end() && !row->name.empty() &&
         contains(std::array{team_key(row->team + row->name), team_key(row->name)}, team_key(hand_in.name));
}

}  // namespace

std::string team_key(std::string_view name) { return join(name_words(fold_name(name)), ""); }

void give_moodle_teams_to_members(const Roster& worksheet, ClassIntake& intake) {
  const auto is_in_a_team = [](const RosterRow& row) {
    return !row.participant.empty() && !row.team.empty();
  };
  if (std::ranges::none_of(worksheet.rows, is_in_a_team)) return;
  // Two groups may have one name, and then the worksheet cannot tell their members apart.
  std::multiset<const RosterRow*> claimed;
  for (const auto& hand_in : intake.hand_ins) claimed.insert(first_member(worksheet, hand_in.download_name));
  for (auto& hand_in : intake.hand_ins) {
    if (!hand_in.present || !hand_in.address.roster_id.empty()) continue;
    const RosterRow* member = first_member(worksheet, hand_in.download_name);
    if (member == nullptr && is_own_copy(worksheet, hand_in)) continue;
    const bool is_known = member != nullptr && claimed.count(member) == 1;
    // Some versions of Moodle read the number of a team's feedback folder as a participant's.
    const auto namesake = std::ranges::find(worksheet.rows, hand_in.id, &RosterRow::participant);
    const bool is_default_team = hand_in.id.starts_with(team_id_prefix);
    const bool is_safe =
        is_known && !is_default_team && (namesake == worksheet.rows.end() || namesake->team == member->team);
    hand_in.address.feedback_entry = is_safe ? moodle_feedback_entry(hand_in.download_name, hand_in.id) : "";
    if (is_known) {
      hand_in.id = member->participant;
    } else if (!is_default_team) {
      hand_in.id.insert(0, team_id_prefix);
    }
  }
}

void share_team_hand_ins(const std::vector<const RosterRow*>& rows, ClassIntake& intake) {
  if (intake.layout != "moodle" && intake.layout != "canvas") return;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    HandIn& work = intake.hand_ins[i];
    if (rows[i] == nullptr || rows[i]->team.empty() || work.download_name.empty()) continue;
    if (team_key(rows[i]->team) != team_key(work.download_name) || !work.address.team.empty()) continue;
    work.address.team = rows[i]->team;
    work.notes.push_back({Note::Level::Info, "", fmt::format("Handed in by the team {}.", rows[i]->team)});
    for (std::size_t k = 0; k < rows.size(); ++k) {
      HandIn& member = intake.hand_ins[k];
      if (member.present || rows[k] == nullptr || rows[k]->team != rows[i]->team) continue;
      // The member gets all of the work, and keeps what tells who they are.
      const HandIn own = std::exchange(member, work);
      member.id = own.id;
      member.name = own.name;
      member.section = own.section;
      member.other_ids = own.other_ids;
      member.lms_due = own.lms_due;
      member.address.roster_id = own.address.roster_id;
      member.download_name.clear();
    }
  }
}

void flag_unknown_teams(ClassIntake& intake) {
  const bool has_absentees = !std::ranges::all_of(intake.hand_ins, &HandIn::present);
  for (auto& hand_in : intake.hand_ins) {
    if (intake.layout == "moodle" && hand_in.id.starts_with(team_id_prefix)) {
      hand_in.notes.push_back(
          {Note::Level::Flag, "",
           "This is a team's hand-in, and its members are not known. They are read from the "
           "Group column of --worksheet."});
    }
    const std::string named = team_key(hand_in.download_name);
    if (intake.layout != "canvas" || !has_absentees || named.empty() || !hand_in.address.team.empty()) {
      continue;
    }
    // A student's own files are named with the words of their name, in some order.
    std::size_t own_letters = 0;
    for (const auto& word : name_words(fold_name(hand_in.name))) {
      own_letters += has_text(named, word) ? word.size() : 0;
    }
    if (2 * own_letters >= named.size()) continue;
    hand_in.address.team = hand_in.download_name;
    hand_in.notes.push_back(
        {Note::Level::Flag, "",
         fmt::format("The files are named after '{}', which seems to be a team. Its other "
                     "members get the mark only from a roster with a 'team' column.",
                     hand_in.download_name)});
  }
}

}  // namespace judge
