#include "intake/teams.hpp"

#include <utility>

#include "base/text.hpp"
#include "intake/fold_name.hpp"
#include "intake/problem_names.hpp"
#include "intake/wording.hpp"

namespace judge {

std::string team_key(std::string_view name) { return join(name_words(fold_name(name)), ""); }

void share_team_hand_ins(const std::vector<const RosterRow*>& rows, ClassIntake& intake) {
  for (std::size_t i = 0; i < rows.size(); ++i) {
    HandIn& work = intake.hand_ins[i];
    if (rows[i] == nullptr || rows[i]->team.empty() || work.download_name.empty()) continue;
    if (team_key(rows[i]->team) != team_key(work.download_name) || !work.address.team.empty()) continue;
    work.address.team = rows[i]->team;
    work.notes.push_back(
        {Note::Level::Info, "", Message(wording::handed_in_by_team, {{"team", rows[i]->team}})});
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

}  // namespace judge
