#include <cstdio>

#include "cards.hpp"
#include "solver.hpp"

namespace {

bool read_hand(twenty_four::Hand& hand) {
  for (int& rank : hand) {
    char name[4];
    rank = std::scanf("%3s", name) == 1 ? twenty_four::card_rank(name) : 0;
    if (rank == 0) return false;
  }
  return true;
}

}  // namespace

int main() {
  int hands = 0;
  if (std::scanf("%d", &hands) != 1) return 1;
  for (twenty_four::Hand hand{}; hands > 0; --hands) {
    if (!read_hand(hand)) return 1;
    const auto solutions = twenty_four::solve(hand);
    std::printf("%zu\n", solutions.size());
    for (const auto& solution : solutions) std::puts(solution.text.c_str());
  }
}
