#include "solver.hpp"

#include <algorithm>
#include <utility>

namespace clever_students {
namespace {

// `holder` wears the sum, the student asked after them wears `next`, and the third wears `previous`.
//
// The holder sees two numbers, and so wears either their sum or their difference. They can rule out the
// difference at their first turn after that game would have ended. In that game the larger of the other two
// numbers is the sum, so the same reasoning repeats: this is Euclid's algorithm by subtraction.
int questions_needed(int holder, int next, int previous) {
  int questions = 0;
  while (next != previous) {
    // While the smaller number stays the same, the other two students take turns as the holder. Each round of
    // questions then makes two subtractions.
    int& larger = next > previous ? next : previous;
    const int smaller = std::min(next, previous);
    const int rounds = (larger - 1) / (2 * smaller);
    larger -= rounds * 2 * smaller;
    questions += 3 * rounds;

    if (next > previous) {
      next = std::exchange(previous, next - previous);
      holder = (holder + 1) % 3;
      questions += 2;
    } else if (previous > next) {
      previous = std::exchange(next, previous - next);
      holder = (holder + 2) % 3;
      questions += 1;
    }
  }
  return questions + holder + 1;  // seeing two equal numbers, the holder knows at their first turn
}

}  // namespace

int deciding_question(const Triple& numbers) {
  const int holder = static_cast<int>(std::max_element(numbers.begin(), numbers.end()) - numbers.begin());
  return questions_needed(holder, numbers[(holder + 1) % 3], numbers[(holder + 2) % 3]);
}

std::vector<Triple> solve(int question, int number) {
  const int holder = (question - 1) % 3;
  std::vector<Triple> triples;
  for (int next = 1; next < number; ++next) {
    if (questions_needed(holder, next, number - next) != question) continue;
    Triple& triple = triples.emplace_back();
    triple[holder] = number;
    triple[(holder + 1) % 3] = next;
    triple[(holder + 2) % 3] = number - next;
  }
  // When B is the holder, `next` is C's number, so the triples were found with A's number descending.
  if (holder == 1) std::reverse(triples.begin(), triples.end());
  return triples;
}

}  // namespace clever_students
