#include "intake/roster_matching.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <memory>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "intake/lms.hpp"
#include "intake/problem_names.hpp"

namespace judge {
namespace {

using Keys = RosterMatcher::Keys;

/// Ignores leading zeros, which spreadsheets drop, and letter case.
std::string normalized_id(std::string_view id) {
  if (std::ranges::all_of(id, is_digit)) id.remove_prefix(std::min(id.find_first_not_of('0'), id.size()));
  return to_lower(id);
}

/// The name in both orders, so that `Jane Doe`, `Doe, Jane` and `doejane` have a key in common.
Keys keys_of_name(std::string_view written) {
  if (written.empty()) return {};
  const std::string name = fold_name(written);
  const std::size_t cut = has_text(name, ",") ? name.find(',') : std::min(name.rfind(' '), name.size());
  return {name_key(name), name_key(name.substr(cut)) + name_key(name.substr(0, cut))};
}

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

void fill_from(const RosterRow& row, HandIn& hand_in) {
  if (!row.name.empty()) hand_in.name = row.name;
  if (!row.section.empty()) hand_in.section = row.section;
  hand_in.other_ids.insert(hand_in.other_ids.end(), row.ids.begin(), row.ids.end());
  hand_in.address.roster_id = row.ids.front();
  if (hand_in.marked_late && row.marked_punctual) {
    hand_in.notes.push_back({Note::Level::Info, "", wording::roster_says_punctual});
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

std::string fold_name(std::string_view name) {
  utf8proc_uint8_t* folded = nullptr;
  const auto length = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(name.data()),
                                   static_cast<utf8proc_ssize_t>(name.size()), &folded,
                                   static_cast<utf8proc_option_t>(UTF8PROC_CASEFOLD | UTF8PROC_COMPOSE));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(folded, std::free);
  return length < 0 ? std::string(name) : std::string(folded, folded + length);
}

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

void RosterMatcher::match_by(const std::function<Keys(const RosterRow&)>& row_keys,
                             const std::function<Keys(const HandIn&)>& hand_in_keys) {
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
    if (key == keys.end()) continue;
    for (const std::size_t row : rows[*key]) candidates_.emplace(row, i);
    if (rows[*key].size() == 1) hand_ins_by_row[rows[*key].front()].push_back(i);
  }
  for (const auto& [row, hand_ins] : hand_ins_by_row) {
    if (hand_ins.size() > 1) continue;
    row_of_[hand_ins.front()] = &roster_.rows[row];
    is_matched_[row] = true;
  }
}

void RosterMatcher::match_by_id(const std::function<std::string(const RosterRow&)>& id_of) {
  match_by([&](const RosterRow& row) { return Keys{id_of(row)}; },
           [](const HandIn& hand_in) { return Keys{hand_in.id}; });
}

void RosterMatcher::match_by_any_id() {
  const auto row_ids = [](const RosterRow& row) { return list_of(row.ids, normalized_id); };
  match_by(row_ids, [](const HandIn& hand_in) { return Keys{normalized_id(hand_in.id)}; });
  match_by(row_ids, [](const HandIn& hand_in) { return list_of(hand_in.other_ids, normalized_id); });
  for (const auto& prefix : intake_.layout == "git" ? clone_prefixes(roster_, intake_) : Keys()) {
    match_by(row_ids, [&](const HandIn& hand_in) {
      const std::string folder = to_lower(hand_in.id);
      return folder.starts_with(prefix) ? Keys{normalized_id(folder.substr(prefix.size()))} : Keys();
    });
  }
}

void RosterMatcher::match_by_name(bool after_id) {
  const auto row_keys = [&](const RosterRow& row) {
    Keys keys = keys_of_name(row.name);
    for (const auto& id : after_id ? row.ids : Keys()) {
      for (const auto& name : keys_of_name(row.name)) keys.push_back(name_key(id) + name);
    }
    return keys;
  };
  match_by(row_keys, [](const HandIn& hand_in) {
    return keys_of_name(hand_in.name.empty() ? hand_in.id : hand_in.name);
  });
}

bool RosterMatcher::has_matches() const { return contains(is_matched_, true); }

std::vector<const RosterRow*> RosterMatcher::apply(
    const std::function<std::string(const RosterRow&)>& absent_id) && {
  auto& hand_ins = intake_.hand_ins;
  std::set<std::string> ids;
  for (std::size_t i = 0; i < hand_ins.size(); ++i) {
    HandIn& hand_in = hand_ins[i];
    ids.insert(hand_in.id);
    if (row_of_[i] != nullptr) {
      fill_from(*row_of_[i], hand_in);
    } else if (hand_in.present) {
      hand_in.notes.push_back({Note::Level::Flag, "", wording::not_in_roster});
    }
  }
  const std::size_t problem_count = hand_ins.empty() ? 0 : hand_ins.front().programs.size();
  for (std::size_t row = 0; row < roster_.rows.size(); ++row) {
    if (is_matched_[row]) continue;
    const RosterRow& absentee = roster_.rows[row];
    HandIn absent{.id = absent_id(absentee), .present = false};
    while (!ids.insert(absent.id).second) absent.id.insert(0, roster_id_prefix);
    absent.programs.resize(problem_count);
    for (const auto& [candidate_row, i] : candidates_) {
      if (candidate_row != row || row_of_[i] != nullptr || !hand_ins[i].present) continue;
      absent.open_question = Message(wording::unclaimed_hand_in, {{"hand_in", hand_ins[i].id}});
    }
    fill_from(absentee, absent);
    hand_ins.push_back(std::move(absent));
    row_of_.push_back(&absentee);
  }
  return std::move(row_of_);
}

void Lms::apply_roster(const Roster& roster, ClassIntake& intake) const {
  RosterMatcher matcher(roster, intake);
  matcher.match_by_id(&RosterRow::main_id);
  matcher.match_by_any_id();
  // If some of an export's ids matched the roster's, the same name with another id is another person.
  if (intake.layout == "folders" || !matcher.has_matches()) matcher.match_by_name();
  std::move(matcher).apply();
}

void apply_rosters(const std::vector<Roster>& rosters, ClassIntake& intake) {
  const Lms& lms = lms_named(intake.layout);
  std::vector<std::string> first_ids;
  for (const auto& roster : rosters) {
    lms.apply_roster(roster, intake);
    if (first_ids.empty()) {
      first_ids = list_of(intake.hand_ins, [](auto& one) { return one.address.roster_id; });
    }
  }
  // Rosters may number students differently, so only the first one's ids are kept for the gradebook.
  first_ids.resize(intake.hand_ins.size());
  for (std::size_t i = 0; i < first_ids.size(); ++i) intake.hand_ins[i].address.roster_id = first_ids[i];
  set_shared_ids_aside(intake.hand_ins);
  lms.flag_unknown_teams(intake);
}

}  // namespace judge
