#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"
#include "intake/problem_names.hpp"
#include "intake/roster.hpp"

namespace judge {
namespace {

using Keys = std::vector<std::string>;

/// Ignores leading zeros, which spreadsheets drop, and letter case.
std::string normalized_id(std::string_view id) {
  if (std::ranges::all_of(id, is_digit)) id.remove_prefix(std::min(id.find_first_not_of('0'), id.size()));
  return to_lower(id);
}

/// The name in both orders, so that `Jane Doe`, `Doe, Jane` and Canvas's `doejane` have a key in common.
Keys keys_of_name(std::string_view name) {
  if (name.empty()) return {};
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

/// A cloned repository is named `assignment-username`, and both parts may hold dashes. Returns every
/// possible username, the longest first.
Keys usernames_in(std::string_view folder) {
  Keys names;
  for (auto dash = folder.find('-'); dash != std::string_view::npos; dash = folder.find('-', dash + 1)) {
    names.push_back(to_lower(folder.substr(dash + 1)));
  }
  return names;
}

RosterMatcher match_roster(const Roster& roster, const ClassIntake& intake) {
  RosterMatcher matcher(roster, intake);
  const auto own_id = [](const HandIn& hand_in) { return Keys{hand_in.id}; };
  const auto row_ids = [](const RosterRow& row) { return list_of(row.ids, normalized_id); };
  if (intake.layout == "moodle") {
    // Moodle's participant numbers are not student ids, so they must not match an equal id.
    matcher.match_by([](const RosterRow& row) { return Keys{row.participant}; }, own_id);
  } else {
    matcher.match_by([](const RosterRow& row) { return Keys{row.ids.front()}; }, own_id);
    matcher.match_by(row_ids, [](const HandIn& hand_in) { return Keys{normalized_id(hand_in.id)}; });
    matcher.match_by(row_ids,
                     [](const HandIn& hand_in) { return list_of(hand_in.other_ids, normalized_id); });
  }
  if (intake.layout == "git") {
    matcher.match_by(row_ids, [](const HandIn& hand_in) { return usernames_in(hand_in.id); });
  }
  // If some of an export's ids matched the roster's, the same name with another id is another person.
  if (intake.layout == "folders" || !matcher.has_matches()) {
    matcher.match_by(
        [](const RosterRow& row) { return keys_of_name(row.name); },
        [](const HandIn& hand_in) { return keys_of_name(hand_in.name.empty() ? hand_in.id : hand_in.name); });
  }
  return matcher;
}

void fill_from(const RosterRow& row, HandIn& hand_in) {
  if (!row.name.empty()) hand_in.name = row.name;
  if (!row.section.empty()) hand_in.section = row.section;
  hand_in.other_ids.insert(hand_in.other_ids.end(), row.ids.begin(), row.ids.end());
  hand_in.marked_late |= row.marked_late;
  if (row.time) hand_in.time = row.time;
}

}  // namespace

void apply_roster(const Roster& roster, ClassIntake& intake) {
  const RosterMatcher matcher = match_roster(roster, intake);
  std::set<std::string> ids;
  for (std::size_t i = 0; i < intake.hand_ins.size(); ++i) {
    HandIn& hand_in = intake.hand_ins[i];
    ids.insert(hand_in.id);
    if (const RosterRow* row = matcher.row_of(i)) {
      fill_from(*row, hand_in);
    } else {
      hand_in.notes.push_back({Note::Kind::Flag, "", "No single row of the roster matches this hand-in."});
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
  }
}

}  // namespace judge
