// reference_benchmark [PUZZLES]: the CPU time of the three references' solvers, against their limit of 1 s.
// Exits with 1 if one needs more than a tenth of the limit, or gives a wrong answer.

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>

#include "problems/cryptarithm/puzzles.hpp"
#include "problems/twenty-four/hands.hpp"
#include "reference/clever-students/solver.hpp"
#include "reference/cryptarithm/solver.hpp"
#include "tests/problems/known_answers.hpp"

namespace {

constexpr double limit_ms = 1000;

class Series {
 public:
  explicit Series(const char* name) : name_(name) {}

  // `work` returns whether its answer was right.
  template <typename Work>
  void measure(Work work) {
    const std::clock_t start = std::clock();
    if (!work()) ++wrong_;
    times_ms_.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
  }

  bool report() {
    std::sort(times_ms_.begin(), times_ms_.end());
    const double slowest = times_ms_.back();
    std::printf("%-44s %6zu %6d %10.2f %10.2f %9.3f\n", name_, times_ms_.size(), wrong_,
                times_ms_[times_ms_.size() / 2], slowest, slowest / limit_ms);
    return wrong_ == 0 && slowest <= limit_ms / 10;
  }

 private:
  const char* name_;
  std::vector<double> times_ms_;
  int wrong_ = 0;
};

// The whole search, not only up to the first solution.
bool finds(const cryptarithm::Puzzle& puzzle, const cryptarithm::Digits& digits) {
  const auto solutions = cryptarithm::solve(puzzle, SIZE_MAX);
  return std::count(solutions.begin(), solutions.end(), digits) == 1;
}

Series planted_puzzles(int count) {
  Series series("cryptarithm, planted N=26, all solutions");
  Random random(1);
  for (int i = 0; i < count; ++i) {
    const cryptarithm::Planted planted = cryptarithm::plant(cryptarithm::max_base, random);
    series.measure([&] { return finds(planted.puzzle, planted.digits); });
  }
  return series;
}

Series stored_puzzles() {
  Series series("cryptarithm, known answers, all solutions");
  for (const KnownPuzzle& known : known_puzzles()) {
    series.measure([&] { return finds(known.puzzle, known.one_answer); });
  }
  return series;
}

Series largest_queries() {
  Series series("clever-students, 20 queries of 45 29999");
  for (int run = 0; run < 5; ++run) {
    series.measure([] {
      std::size_t triples = 0;
      for (int query = 0; query < 20; ++query) triples += clever_students::solve(45, 29999).size();
      return triples == 20 * 2262;
    });
  }
  return series;
}

Series every_hand() {
  Series series("twenty-four, all 1,820 hands");
  for (int run = 0; run < 5; ++run) {
    series.measure([] {
      std::size_t solutions = 0;
      for (const auto& hand : twenty_four::all_hands()) solutions += twenty_four::solve(hand).size();
      return solutions == 3894;
    });
  }
  return series;
}

}  // namespace

int main(int argc, char** argv) {
  const int puzzles = argc > 1 ? std::max(1, std::atoi(argv[1])) : 1000;
  std::printf("%-44s %6s %6s %10s %10s %9s\n", "", "runs", "wrong", "median ms", "worst ms", "of limit");
  bool holds = true;
  for (Series series : {planted_puzzles(puzzles), stored_puzzles(), largest_queries(), every_hand()}) {
    holds = series.report() && holds;
  }
  return holds ? 0 : 1;
}
