#pragma once

#include <string_view>

namespace twenty_four {

constexpr int ranks = 13;

inline const char* card_name(int rank) {
  constexpr const char* names[ranks] = {"A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"};
  return names[rank - 1];
}

// 0 if it names no card.
inline int card_rank(std::string_view name) {
  int rank = ranks;
  while (rank > 0 && name != card_name(rank)) --rank;
  return rank;
}

}  // namespace twenty_four
