#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"
#include "intake/problem_names.hpp"
#include "intake/roster.hpp"

namespace judge {
namespace {

using Keys = std::vector<std::string>;

/// Spreadsheets drop leading zeros, and people type capitals.
std::string loose_id(std::string_view id) {
  if (std::ranges::all_of(id, is_digit)) id.remove_prefix(std::min(id.find_first_not_of('0'), id.size()));
  return to_lower(id);
}

/// `Jane Doe`, `Doe, Jane` and Canvas's `doejane` share one.
Keys keys_of_name(std::string_view name) {
  if (name.empty()) return {};
  const std::size_t cut = has_text(name, ",") ? name.find(',') : std::min(name.rfind(' '), name.size());
  return {name_key(name), name_key(name.substr(cut)) + name_key(name.substr(0, cut))};
}

class RosterMatcher {
 public:
  RosterMatcher(const Roster& roster, const ClassIntake& intake)
      : roster_(roster), intake_(intake), row_of_(intake.hand_ins.size()), is_taken_(roster.rows.size()) {}

  /// Pairs those who are still single and whose keys lead to each other and to nobody else.
  template <class RowKeys, class HandInKeys>
  void pair_by(const RowKeys& row_keys, const HandInKeys& hand_in_keys) {
    std::map<std::string, std::vector<std::size_t>> rows;
    for (std::size_t row = 0; row < is_taken_.size(); ++row) {
      for (const auto& key : is_taken_[row] ? Keys() : row_keys(roster_.rows[row])) {
        if (!key.empty() && !contains(rows[key], row)) rows[key].push_back(row);
      }
    }
    std::map<std::size_t, std::vector<std::size_t>> suitors;
    for (std::size_t i = 0; i < row_of_.size(); ++i) {
      const Keys keys = row_of_[i] ? Keys() : hand_in_keys(intake_.hand_ins[i]);
      const auto key = std::ranges::find_if(keys, [&](const std::string& one) { return rows.contains(one); });
      if (key != keys.end() && rows[*key].size() == 1) suitors[rows[*key].front()].push_back(i);
    }
    for (const auto& [row, hand_ins] : suitors) {
      if (hand_ins.size() > 1) continue;
      row_of_[hand_ins.front()] = row;
      is_taken_[row] = true;
    }
  }

  const RosterRow* row_of(std::size_t hand_in) const {
    const auto row = row_of_[hand_in];
    return row ? &roster_.rows[*row] : nullptr;
  }
  bool is_taken(std::size_t row) const { return is_taken_[row]; }
  bool has_pairs() const { return contains(is_taken_, true); }

 private:
  const Roster& roster_;
  const ClassIntake& intake_;
  std::vector<std::optional<std::size_t>> row_of_;
  std::vector<bool> is_taken_;
};

Keys loose_ids(Keys ids) {
  for (auto& id : ids) id = loose_id(id);
  return ids;
}

/// A clone's folder ends with the username, and both parts may hold dashes. The longest end comes first.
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
  const auto row_ids = [](const RosterRow& row) { return loose_ids(row.ids); };
  if (intake.layout == "moodle") {
    // A participant's number is no student id, however equal they look.
    matcher.pair_by([](const RosterRow& row) { return Keys{row.participant}; }, own_id);
  } else {
    matcher.pair_by([](const RosterRow& row) { return Keys{row.ids.front()}; }, own_id);
    matcher.pair_by(row_ids, [](const HandIn& hand_in) { return Keys{loose_id(hand_in.id)}; });
    matcher.pair_by(row_ids, [](const HandIn& hand_in) { return loose_ids(hand_in.other_ids); });
  }
  if (intake.layout == "git") {
    matcher.pair_by(row_ids, [](const HandIn& hand_in) { return usernames_in(hand_in.id); });
  }
  // Where the ids are of one kind, an equal name with another id is another person.
  if (intake.layout == "folders" || !matcher.has_pairs()) {
    matcher.pair_by(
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
    if (matcher.is_taken(row)) continue;
    const RosterRow& absentee = roster.rows[row];
    HandIn absent{.id = absentee.ids.front(), .present = false};
    // Such an id could be taken for that of a participant in Moodle's worksheet.
    if (intake.layout == "moodle" && absentee.participant.empty()) absent.id.insert(0, "roster:");
    while (!ids.insert(absent.id).second) absent.id.insert(0, "roster:");
    absent.programs.resize(problem_count);
    fill_from(absentee, absent);
    intake.hand_ins.push_back(std::move(absent));
  }
}

}  // namespace judge
