#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "cards.hpp"
#include "solver.hpp"

namespace twenty_four {

// The 1,820 hands, each in ascending order.
inline std::vector<Hand> all_hands() {
  std::vector<Hand> hands;
  for (int a = 1; a <= ranks; ++a) {
    for (int b = a; b <= ranks; ++b) {
      for (int c = b; c <= ranks; ++c) {
        for (int d = c; d <= ranks; ++d) hands.push_back({a, b, c, d});
      }
    }
  }
  return hands;
}

inline bool needs_fractions(const Hand& hand) {
  const auto solutions = solve(hand);
  return !solutions.empty() && std::all_of(solutions.begin(), solutions.end(),
                                           [](const Solution& solution) { return solution.needs_fractions; });
}

struct HandKind {
  std::string_view name;
  bool (*has)(const Hand& ascending);
};

inline constexpr HandKind hand_kinds[] = {
    {"all", [](const Hand&) { return true; }},
    {"solvable", [](const Hand& hand) { return !solve(hand).empty(); }},
    {"unsolvable", [](const Hand& hand) { return solve(hand).empty(); }},
    {"fractions", needs_fractions},
    {"repeats", [](const Hand& hand) { return std::adjacent_find(hand.begin(), hand.end()) != hand.end(); }},
    {"many", [](const Hand& hand) { return solve(hand).size() >= 8; }},
    {"tens", [](const Hand& hand) { return std::count(hand.begin(), hand.end(), 10) > 0; }},
};

}  // namespace twenty_four
