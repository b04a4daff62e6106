#include <cstdio>

#include "solver.hpp"

int main() {
  int question = 0;
  int number = 0;
  while (std::scanf("%d %d", &question, &number) == 2 && question > 0) {
    const auto triples = clever_students::solve(question, number);
    std::printf("%zu\n", triples.size());
    for (const auto& [a, b, c] : triples) std::printf("%d %d %d\n", a, b, c);
  }
}
