// Every solution lies on the same sphere, and the column equations cut a small slice out of it. Elimination
// works out how far each unknown can still move in that slice, and the search tries only those values.
// README.md explains it in full.

#include "solver.hpp"

#include <algorithm>
#include <cmath>

namespace cryptarithm {
namespace {

// The unknowns are numbered: the N digits, then the carry into each column, then the carry out of the top.
// A solution is a point z of the sphere, with one coordinate for each unknown.
constexpr int max_unknowns = 2 * max_base + 1;

// How much a carry counts towards the radius, where a digit counts 1 on average. Any positive weight is
// correct; this one was the fastest in the benchmark.
constexpr double carry_weight = 0.5;

// Rounding only ever decides what is tried, and `adds_up` has the last word. So that it cannot hide a
// solution either, both bounds are widened by far more than the error.
constexpr double radius_slack = 1e-2;
constexpr double value_slack = 1e-3;
constexpr double negligible_variance = 1e-12;

// A quantity that is linear in the point: centre + direction * z.
struct Linear {
  double centre = 0;
  double direction[max_unknowns] = {};

  void add(double factor, const Linear& other) {
    centre += factor * other.centre;
    for (int i = 0; i < max_unknowns; ++i) direction[i] += factor * other.direction[i];
  }

  double dot(const Linear& other) const {
    double sum = 0;
    for (int i = 0; i < max_unknowns; ++i) sum += direction[i] * other.direction[i];
    return sum;
  }

  double variance() const { return dot(*this); }
};

// One level of the search: an unknown, and what is known of it once the earlier ones have values.
struct Step {
  int unknown = 0;
  double centre = 0;
  double variance = 0;             // 0 when the earlier choices determine it
  int choices = 0;                 // how many earlier steps were real choices
  double pull[max_unknowns] = {};  // how far the centre moves for each unit by which such a choice strays
};

struct Plan {
  std::vector<Step> steps;
  double budget = 0;  // the squared radius of the slice
};

class Elimination {
 public:
  Elimination(const Puzzle& puzzle, int top_carry) : base_(puzzle.base), unknowns_(2 * base_ + 1) {
    start_on_sphere();
    require(carry(0), 0);
    require(carry(base_), top_carry);
    for (int column = 0; column < base_; ++column) require(balance(column_of(puzzle, column), column), 0);
    Linear total;
    for (int letter = 0; letter < base_; ++letter) total.add(1, unknowns_[letter]);
    require(total, base_ * (base_ - 1) / 2.0);
  }

  // Orders the unknowns, always taking next the one that has the least room to move.
  Plan plan() {
    std::vector<Step> steps(unknowns_.size());
    for (std::size_t i = 0; i < steps.size(); ++i) steps[i].unknown = static_cast<int>(i);
    int choices = 0;
    for (auto next = steps.begin(); next != steps.end(); ++next) {
      for (auto step = next; step != steps.end(); ++step)
        step->variance = unknowns_[step->unknown].variance();
      std::iter_swap(next, std::min_element(next, steps.end(), [](const Step& a, const Step& b) {
                       return a.variance < b.variance;
                     }));
      const Linear chosen = unknowns_[next->unknown];
      next->centre = chosen.centre;
      next->choices = choices;
      if (next->variance < negligible_variance) {
        next->variance = 0;
        continue;
      }
      Linear stray = chosen;
      stray.centre = 0;
      for (auto later = next + 1; later != steps.end(); ++later) {
        later->pull[choices] = eliminate(stray, next->variance, unknowns_[later->unknown]);
      }
      ++choices;
    }
    return {steps, budget_};
  }

 private:
  // The digits are 0..N-1 in some order and each carry is 1/2 away from 1/2, so their squared distance from
  // these centres is the same for every solution.
  void start_on_sphere() {
    for (int i = 0; i < static_cast<int>(unknowns_.size()); ++i) {
      const bool is_digit = i < base_;
      unknowns_[i].centre = is_digit ? (base_ - 1) / 2.0 : 0.5;
      unknowns_[i].direction[i] = std::sqrt(is_digit ? (base_ * base_ - 1) / 12.0 : 0.25 / carry_weight);
    }
    budget_ = base_ + (base_ + 1) * carry_weight + radius_slack;
  }

  const Linear& carry(int column) const { return unknowns_[base_ + column]; }

  // first + second + carry in - sum - N * carry out
  Linear balance(const Column& letters, int column) const {
    Linear result = carry(column);
    result.add(1, unknowns_[letters.first]);
    result.add(1, unknowns_[letters.second]);
    result.add(-1, unknowns_[letters.sum]);
    result.add(-base_, carry(column + 1));
    return result;
  }

  // Cuts the sphere with a plane. What is left is a smaller sphere, with one dimension fewer.
  void require(Linear quantity, double value) {
    quantity.centre -= value;
    const double variance = quantity.variance();
    if (variance < negligible_variance) {  // the earlier equations imply this one, or contradict it
      if (std::abs(quantity.centre) > value_slack) budget_ = -1;
      return;
    }
    budget_ -= quantity.centre * quantity.centre / variance;
    for (Linear& unknown : unknowns_) eliminate(quantity, variance, unknown);
  }

  // One Gram-Schmidt step: takes out of `unknown` the part that moves with `fixed`, and returns its factor.
  static double eliminate(const Linear& fixed, double variance, Linear& unknown) {
    const double factor = unknown.dot(fixed) / variance;
    unknown.add(-factor, fixed);
    return factor;
  }

  int base_;
  std::vector<Linear> unknowns_;
  double budget_ = 0;
};

class Search {
 public:
  Search(const Puzzle& puzzle, std::size_t limit, int top_carry)
      : puzzle_(puzzle),
        limit_(limit),
        top_carry_(top_carry),
        plan_(Elimination(puzzle, top_carry).plan()),
        digits_(puzzle.base) {}

  std::vector<Digits> run() {
    if (plan_.budget >= 0) descend(0, plan_.budget, 0);
    return solutions_;
  }

 private:
  void descend(std::size_t depth, double budget, unsigned used_digits) {
    if (depth == plan_.steps.size()) {
      if (adds_up(puzzle_, digits_, top_carry_)) solutions_.push_back(digits_);
      return;
    }
    const Step& step = plan_.steps[depth];
    const bool is_digit = step.unknown < puzzle_.base;
    double centre = step.centre;
    for (int i = 0; i < step.choices; ++i) centre += step.pull[i] * strays_[i];
    const double reach = std::sqrt(step.variance * budget) + value_slack;
    const int lowest = static_cast<int>(std::ceil(std::max(centre - reach, 0.0)));
    const double highest = std::min(centre + reach, is_digit ? puzzle_.base - 1.0 : 1.0);

    for (int value = lowest; value <= highest && solutions_.size() < limit_; ++value) {
      const unsigned digit_bit = is_digit ? 1U << value : 0;
      if ((used_digits & digit_bit) != 0) continue;
      if (is_digit) digits_[step.unknown] = value;
      const double stray = strays_[step.choices] = value - centre;
      const double cost = step.variance > 0 ? stray * stray / step.variance : 0;
      if (cost <= budget) descend(depth + 1, budget - cost, used_digits | digit_bit);
    }
  }

  const Puzzle& puzzle_;
  std::size_t limit_;
  int top_carry_;
  Plan plan_;
  Digits digits_;
  double strays_[max_unknowns] = {};  // how far each choice on the path is from its centre
  std::vector<Digits> solutions_;
};

}  // namespace

std::vector<Digits> solve(const Puzzle& puzzle, std::size_t limit, int top_carry) {
  return Search(puzzle, limit, top_carry).run();
}

}  // namespace cryptarithm
