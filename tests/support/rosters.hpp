#pragma once

#include "intake/roster.hpp"

namespace judge {

inline Roster roster_of(std::string_view bytes) {
  return parse_roster(bytes, "roster.csv", TimesMatter::Yes);
}

/// `id=name` for each student, after the roster is applied.
inline std::string after_roster(const char* layout, std::vector<HandIn> hand_ins, std::string_view roster) {
  ClassIntake intake{layout, std::move(hand_ins)};
  apply_rosters({roster_of(roster)}, intake);
  std::string text;
  for (const auto& one : intake.hand_ins) text += one.id + "=" + one.name + (one.notes.empty() ? " " : "! ");
  return text;
}

}  // namespace judge
