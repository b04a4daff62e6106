#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"
#include "intake/fold_name.hpp"
#include "intake/layout.hpp"
#include "intake/problem_names.hpp"
#include "intake/roster.hpp"
#include "intake/teams.hpp"

namespace judge {
namespace {

using Keys = std::vector<std::string>;

/// Ignores leading zeros, which spreadsheets drop, and letter case.
std::string normalized_id(std::string_view id) {
  if (std::ranges::all_of(id, is_digit)) id.remove_prefix(std::min(id.find_first_not_of('0'), id.size()));
  return to_lower(id);
}

/// The name in both orders, so that `Jane Doe`, `Doe, Jane` and Canvas's `doejane` have a key in common.
Keys keys_of_name(std::string_view written) {
  if (written.empty()) return {};
  const std::string name = fold_name(written);
  const std::size_t cut = has_text(name, ",") ? name.find(',') : std::min(name.rfind(' '), name.size());
  return {name_key(name), name_key(name.substr(cut)) + name_key(name.substr(0, cut))};
}

class RosterMatcher {
 public:
  RosterMatcher(const Roster& roster, const ClassIntake& intake)
      : roster_(roster), intake_(intake), row_of_(intake.hand_ins.size()), is_matched_(roster.rows.size()) {}

  /// Matches each unmatched hand-in to the unmatched row that shares a key with it, unless that is ambiguous.
  template <class RowKeys, class HandInKeys>
  void match_by(const RowKeys& row_keys, const HandInKeys& hand_in_keys) {
    std::map<std::string, std::vector<std::size_t>> rows;
    for (std::size_t row = 0; row < is_matched_.size(); ++row) {
      for (const auto& key : is_matched_[row] ? Keys() : row_keys(roster_.rows[row])) {
        if (!key.empty() && !contains(rows[key], row)) rows[key].push_back(row);
      }
    }
    std::map<std::size_t, std::vector<std::size_t>> hand_ins_by_row;
    for (std::size_t i = 0; i < row_of_.size(); ++i) {
      const Keys keys = row_of_[i] != nullptr ? Keys() : hand_in_keys(intake_.hand_ins[i]);
      const auto key = std::ranges::find_if(keys, [&](const std::string& one) { return rows.contains(one); });
      if (key != keys.end() && rows[*key].size() == 1) hand_ins_by_row[rows[*key].front()].push_back(i);
    }
    for (const auto& [row, hand_ins] : hand_ins_by_row) {
      if (hand_ins.size() > 1) continue;
      row_of_[hand_ins.front()] = &roster_.rows[row];
      is_matched_[row] = true;
    }
  }

  const RosterRow* row_of(std::size_t hand_in) const { return row_of_[hand_in]; }
  bool is_matched(std::size_t row) const { return is_matched_[row]; }
  bool has_matches() const { return contains(is_matched_, true); }

 private:
  const Roster& roster_;
  const ClassIntake& intake_;
  std::vector<const RosterRow*> row_of_;
  std::vector<bool> is_matched_;
};

/// A cloned repository is named `assignment-username`, and both parts may hold dashes. Returns the prefixes
/// that are surely an assignment's, so that `hw1-john-smith` is never taken for the user `smith`.
Keys clone_prefixes(const Roster& roster, const ClassIntake& intake) {
  std::set<std::string> users;
  for (const auto& row : roster.rows) {
    for (const auto& id : row.ids) users.insert(to_lower(id));
  }
  std::map<std::string, std::size_t> folders;
  std::map<std::string, std::size_t> matches;
  for (const auto& hand_in : intake.hand_ins) {
    const std::string folder = to_lower(hand_in.id);
    for (auto dash = folder.find('-'); dash != std::string::npos; dash = folder.find('-', dash + 1)) {
      ++folders[folder.substr(0, dash + 1)];
      if (users.contains(folder.substr(dash + 1))) ++matches[folder.substr(0, dash + 1)];
    }
  }
  Keys prefixes;
  for (const auto& [prefix, count] : matches) {
    if (!prefixes.empty() && prefix.starts_with(prefixes.back())) continue;
    const auto parts = split(prefix, '-');
    const bool ends_in_number = std::ranges::any_of(parts[parts.size() - 2], is_digit);
    const bool starts_all = parts.size() == 2 && folders[prefix] == intake.hand_ins.size();
    if (count > 1 || ends_in_number || starts_all) prefixes.push_back(prefix);
  }
  return prefixes;
}

/// Some Brightspace sites put the username before the name.
Keys keys_of_row(const RosterRow& row, bool with_username) {
  Keys keys = keys_of_name(row.name);
  for (const auto& id : with_username ? row.ids : Keys()) {
    for (const auto& name : keys_of_name(row.name)) keys.push_back(name_key(id) + name);
  }
  return keys;
}

RosterMatcher match_roster(const Roster& roster, const ClassIntake& intake) {
  RosterMatcher matcher(roster, intake);
  const auto own_id = [](const HandIn& hand_in) { return Keys{hand_in.id}; };
  const auto row_ids = [](const RosterRow& row) { return list_of(row.ids, normalized_id); };
  if (intake.layout == "moodle") {
    // Moodle's participant numbers are not student ids, so they must not match an equal id.
    matcher.match_by([](const RosterRow& row) { return Keys{row.participant}; }, own_id);
  } else if (intake.layout == "brightspace") {
    // Nor is Brightspace's user id any of the ids in its export.
    matcher.match_by([](const RosterRow& row) { return Keys{row.user_id}; }, own_id);
  } else {
    matcher.match_by([](const RosterRow& row) { return Keys{row.ids.front()}; }, own_id);
    // If the first ids are Canvas's, an equal number in another column is another student's.
    if (intake.layout == "canvas" && matcher.has_matches()) return matcher;
    matcher.match_by(row_ids, [](const HandIn& hand_in) { return Keys{normalized_id(hand_in.id)}; });
    matcher.match_by(row_ids,
                     [](const HandIn& hand_in) { return list_of(hand_in.other_ids, normalized_id); });
  }
  if (intake.layout == "git") {
    for (const auto& prefix : clone_prefixes(roster, intake)) {
      matcher.match_by(row_ids, [&](const HandIn& hand_in) {
        const std::string folder = to_lower(hand_in.id);
        return folder.starts_with(prefix) ? Keys{normalized_id(folder.substr(prefix.size()))} : Keys();
      });
    }
  }
  // If some of an export's ids matched the roster's, the same name with another id is another person.
  const bool is_brightspace = intake.layout == "brightspace";
  if (intake.layout == "folders" || is_brightspace || !matcher.has_matches()) {
    matcher.match_by(
        [&](const RosterRow& row) { return keys_of_row(row, is_brightspace); },
        [](const HandIn& hand_in) { return keys_of_name(hand_in.name.empty() ? hand_in.id : hand_in.name); });
  }
  return matcher;
}

void fill_from(const RosterRow& row, HandIn& hand_in) {
  if (!row.name.empty()) hand_in.name = row.name;
  if (!row.section.empty()) hand_in.section = row.section;
  hand_in.other_ids.insert(hand_in.other_ids.end(), row.ids.begin(), row.ids.end());
  hand_in.address.roster_id = row.ids.front();
  if (hand_in.marked_late && row.marked_punctual) {
    hand_in.notes.push_back(
        {Note::Level::Info, "", "The download marks this as late, but the roster does not."});
  }
  hand_in.marked_late = row.marked_late || (hand_in.marked_late && !row.marked_punctual);
  hand_in.marked_punctual |= row.marked_punctual;
  if (row.time) hand_in.time = row.time;
  if (row.due) hand_in.lms_due = row.due;
  hand_in.notes.insert(hand_in.notes.end(), row.notes.begin(), row.notes.end());
}

/// One student's id may be another's in a different column. It then stands only for the student whose main
/// id it is, or for nobody.
void set_shared_ids_aside(std::vector<HandIn>& hand_ins) {
  std::map<std::string, std::set<const HandIn*>> holders;
  for (const auto& hand_in : hand_ins) {
    holders[hand_in.id].insert(&hand_in);
    for (const auto& id : hand_in.other_ids) holders[id].insert(&hand_in);
  }
  for (auto& hand_in : hand_ins) {
    std::erase_if(hand_in.other_ids, [&](const std::string& id) {
      const bool is_shared = id != hand_in.id && holders[id].size() > 1;
      if (is_shared) hand_in.shared_ids.push_back(id);
      return is_shared;
    });
  }
}

}  // namespace

void apply_roster(const Roster& roster, ClassIntake& intake) {
  if (intake.layout == "moodle") give_moodle_teams_to_members(roster, intake);
  const RosterMatcher matcher = match_roster(roster, intake);
  std::vector<const RosterRow*> rows;
  std::set<std::string> ids;
  for (std::size_t i = 0; i < intake.hand_ins.size(); ++i) {
    HandIn& hand_in = intake.hand_ins[i];
    ids.insert(hand_in.id);
    if (const RosterRow* row = rows.emplace_back(matcher.row_of(i))) {
      fill_from(*row, hand_in);
    } else if (hand_in.present) {
      hand_in.notes.push_back({Note::Level::Flag, "", "No single row of the roster matches this hand-in."});
    }
  }
  const std::size_t problem_count = intake.hand_ins.empty() ? 0 : intake.hand_ins.front().programs.size();
  for (std::size_t row = 0; row < roster.rows.size(); ++row) {
    if (matcher.is_matched(row)) continue;
    const RosterRow& absentee = roster.rows[row];
    HandIn absent{.id = absentee.ids.front(), .present = false};
    // The prefix keeps a student id from being mistaken for a participant number in Moodle's worksheet.
    if (intake.layout == "moodle" && absentee.participant.empty()) absent.id.insert(0, "roster:");
    while (!ids.insert(absent.id).second) absent.id.insert(0, "roster:");
    absent.programs.resize(problem_count);
    fill_from(absentee, absent);
    intake.hand_ins.push_back(std::move(absent));
    rows.push_back(&absentee);
  }
  share_team_hand_ins(rows, intake);
  // Where teams hand in, Moodle may read a participant's number as a group's.
  const bool has_teams = std::ranges::any_of(intake.hand_ins, [](const HandIn& hand_in) {
    return !hand_in.address.team.empty() || hand_in.id.starts_with(team_id_prefix);
  });
  for (std::size_t i = 0; i < rows.size() && intake.layout == "moodle" && !has_teams; ++i) {
    if (rows[i] == nullptr || rows[i]->participant.empty()) continue;
    HandIn& hand_in = intake.hand_ins[i];
    hand_in.address.feedback_entry = moodle_feedback_entry(rows[i]->name, rows[i]->participant);
  }
}

void apply_rosters(const std::vector<Roster>& rosters, ClassIntake& intake) {
  std::vector<std::string> first_ids;
  for (const auto& roster : rosters) {
    apply_roster(roster, intake);
    if (first_ids.empty()) {
      first_ids = list_of(intake.hand_ins, [](auto& one) { return one.address.roster_id; });
    }
  }
  // Rosters may number students differently, so only the first one's ids are kept for the gradebook.
  first_ids.resize(intake.hand_ins.size());
  for (std::size_t i = 0; i < first_ids.size(); ++i) intake.hand_ins[i].address.roster_id = first_ids[i];
  set_shared_ids_aside(intake.hand_ins);
  flag_unknown_teams(intake);
}

}  // namespace judge
