#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "intake/roster.hpp"

namespace judge {

/// Finds each hand-in's row in a roster. An LMS chooses the steps, since only it knows what its ids are.
class RosterMatcher {
 public:
  using Keys = std::vector<std::string>;

  RosterMatcher(const Roster& roster, ClassIntake& intake)
      : roster_(roster), intake_(intake), row_of_(intake.hand_ins.size()), is_matched_(roster.rows.size()) {}

  /// Matches the hand-ins whose id is exactly what `id_of` gives for a row.
  void match_by_id(const std::function<std::string(const RosterRow&)>& id_of);

  /// Matches by any id of a row or a hand-in, whatever its letter case or leading zeros.
  void match_by_any_id();

  /// With `after_id`, the name in the download may follow one of the student's ids.
  void match_by_name(bool after_id = false);

  bool has_matches() const;

  /// Gives the hand-ins what their rows say, flags those without a row, and adds an empty hand-in for each
  /// absent student, with the id that `absent_id` gives. Returns each hand-in's row, or null.
  std::vector<const RosterRow*> apply(
      const std::function<std::string(const RosterRow&)>& absent_id = &RosterRow::main_id) &&;

 private:
  /// Matches each unmatched hand-in to the unmatched row that shares a key with it, unless that is ambiguous.
  void match_by(const std::function<Keys(const RosterRow&)>& row_keys,
                const std::function<Keys(const HandIn&)>& hand_in_keys);

  const Roster& roster_;
  ClassIntake& intake_;
  std::vector<const RosterRow*> row_of_;
  std::vector<bool> is_matched_;
  std::set<std::pair<std::size_t, std::size_t>> candidates_;  ///< Each row and hand-in that shared a key.
};

/// Starts the id of an absent student whose id in the roster could be mistaken for a hand-in's.
constexpr const char* roster_id_prefix = "roster:";

/// The name in lower case, in any script, with its accents composed. LMSs differ in how they write accents.
std::string fold_name(std::string_view name);

/// If a hand-in bears the name of its student's team, gives it to the members who have none. `rows` holds the
/// roster's row for each hand-in, or null.
void share_team_hand_ins(const std::vector<const RosterRow*>& rows, ClassIntake& intake);

/// A key for comparing teams' names. It keeps only the letters and digits, as an LMS's file names may.
std::string team_key(std::string_view name);

}  // namespace judge
