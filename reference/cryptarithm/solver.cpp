// Every solution lies on the same sphere, and the column equations cut a small slice out of it. Elimination
// works out how far each unknown can still move in that slice, and the search tries only those values.
// README.md explains it in full.

#include "solver.hpp"

#include <algorithm>
#include <cmath>

namespace cryptarithm {
namespace {

// The unknowns are numbered: the N digits, then the carry into each column, then the carry out of the top.
constexpr int max_unknowns = 2 * max_base + 1;

// How much a carry counts towards the squared radius, where a digit counts 1 on average. Any positive weight
// is correct; this one was the fastest of those tried.
constexpr double carry_weight = 0.25;

// Every quantity is given this much more variance than it has. That can only widen the search, by more than
// rounding can narrow it, so no solution is lost. It also means that no pivot is zero.
constexpr double extra_variance = 1e-8;
constexpr double extra_budget = 1e-2;

// A sum of unknowns: the coefficient of each.
using Quantity = std::vector<int>;

// One level of the search: an unknown, and what is known of it once the earlier ones have values.
struct Step {
  int unknown = 0;
  double centre = 0;
  double variance = 0;
  double pull[max_unknowns] = {};  // how far the centre moves per unit that an earlier step is off its own
};

struct Plan {
  std::vector<Step> steps;
  double budget = 0;  // the squared radius of the slice
};

// Gaussian elimination on the covariance matrix of the unknowns and of the equations' left sides.
class Elimination {
 public:
  Elimination(const Puzzle& puzzle, int top_carry) : base_(puzzle.base), unknowns_(2 * base_ + 1) {
    for (int unknown = 0; unknown < unknowns_; ++unknown) add_quantity(only(unknown), 0);
    // The equations, each as a quantity that must be 0.
    add_quantity(only(base_), 0);
    add_quantity(only(2 * base_), -top_carry);
    for (int column = 0; column < base_; ++column) {
      add_quantity(balance(column_of(puzzle, column), column), 0);
    }
    Quantity digit_total(unknowns_);
    std::fill_n(digit_total.begin(), base_, 1);
    add_quantity(digit_total, -base_ * (base_ - 1) / 2);
  }

  Plan plan() {
    Plan plan{std::vector<Step>(unknowns_), base_ + (base_ + 1) * carry_weight + extra_budget};
    for (int equation = static_cast<int>(centres_.size()) - 1; equation >= unknowns_; --equation) {
      const double stray = -centres_[equation];
      plan.budget -= stray * stray / covariance_[equation][equation];
      for (int other = 0; other < equation; ++other) centres_[other] += eliminate(equation, other) * stray;
    }
    order(plan.steps);
    return plan;
  }

 private:
  Quantity only(int unknown) const {
    Quantity quantity(unknowns_);
    quantity[unknown] = 1;
    return quantity;
  }

  // first + second + carry in - sum - N * carry out
  Quantity balance(const Column& letters, int column) const {
    Quantity quantity = only(base_ + column);
    quantity[letters.first] += 1;
    quantity[letters.second] += 1;
    quantity[letters.sum] -= 1;
    quantity[base_ + column + 1] = -base_;
    return quantity;
  }

  // The digits are 0..N-1 in some order and each carry is 1/2 away from 1/2. So the sum of
  // (value - centre)^2 / variance over the unknowns is the same for every solution: that is the sphere.
  double centre_of(int unknown) const { return unknown < base_ ? (base_ - 1) / 2.0 : 0.5; }
  double variance_of(int unknown) const {
    return unknown < base_ ? (base_ * base_ - 1) / 12.0 : 0.25 / carry_weight;
  }

  void add_quantity(const Quantity& quantity, int constant) {
    quantities_.push_back(quantity);
    double& centre = centres_.emplace_back(constant);
    std::vector<double>& row = covariance_.emplace_back(quantities_.size());
    for (int unknown = 0; unknown < unknowns_; ++unknown) {
      if (quantity[unknown] == 0) continue;
      centre += quantity[unknown] * centre_of(unknown);
      for (std::size_t other = 0; other < row.size(); ++other) {
        row[other] += quantity[unknown] * quantities_[other][unknown] * variance_of(unknown);
      }
    }
    row.back() += extra_variance;
  }

  // Fixing one quantity cuts the sphere with a plane, which narrows the range of the other. Returns how far
  // the other's centre moves for each unit that the fixed one lies from its own centre.
  double eliminate(int fixed, int other) {
    const double pull = covariance(fixed, other) / covariance_[fixed][fixed];
    for (int third = 0; third <= other; ++third) {
      if (third != fixed) covariance_[other][third] -= pull * covariance(fixed, third);
    }
    return pull;
  }

  double covariance(int a, int b) const { return covariance_[std::max(a, b)][std::min(a, b)]; }

  // Orders the unknowns so that the one with the narrowest range always comes next.
  void order(std::vector<Step>& steps) {
    for (int unknown = 0; unknown < unknowns_; ++unknown) steps[unknown].unknown = unknown;
    const auto has_less_room = [this](const Step& a, const Step& b) {
      return covariance(a.unknown, a.unknown) < covariance(b.unknown, b.unknown);
    };
    for (auto next = steps.begin(); next != steps.end(); ++next) {
      std::iter_swap(next, std::min_element(next, steps.end(), has_less_room));
      next->centre = centres_[next->unknown];
      next->variance = covariance(next->unknown, next->unknown);
      for (auto later = next + 1; later != steps.end(); ++later) {
        later->pull[next - steps.begin()] = eliminate(next->unknown, later->unknown);
      }
    }
  }

  int base_;
  int unknowns_;
  std::vector<Quantity> quantities_;  // the unknowns, then the equations
  std::vector<double> centres_;
  std::vector<std::vector<double>> covariance_;  // symmetric, so only the lower triangle is kept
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
    descend(0, plan_.budget, 0);
    return solutions_;
  }

 private:
  void descend(std::size_t depth, double budget, unsigned used_digits) {
    if (budget < 0) return;
    if (depth == plan_.steps.size()) {
      if (adds_up(puzzle_, digits_, top_carry_)) solutions_.push_back(digits_);
      return;
    }
    const Step& step = plan_.steps[depth];
    const bool is_digit = step.unknown < puzzle_.base;
    double centre = step.centre;
    for (std::size_t earlier = 0; earlier < depth; ++earlier) centre += step.pull[earlier] * strays_[earlier];
    const double reach = std::sqrt(step.variance * budget);
    const int lowest = static_cast<int>(std::ceil(std::max(centre - reach, 0.0)));
    const double highest = std::min(centre + reach, is_digit ? puzzle_.base - 1.0 : 1.0);

    for (int value = lowest; value <= highest && solutions_.size() < limit_; ++value) {
      const unsigned digit_bit = is_digit ? 1U << value : 0;
      if ((used_digits & digit_bit) != 0) continue;
      if (is_digit) digits_[step.unknown] = value;
      const double stray = strays_[depth] = value - centre;
      descend(depth + 1, budget - stray * stray / step.variance, used_digits | digit_bit);
    }
  }

  const Puzzle& puzzle_;
  std::size_t limit_;
  int top_carry_;
  Plan plan_;
  Digits digits_;
  double strays_[max_unknowns] = {};  // how far each value on the path is from its centre
  std::vector<Digits> solutions_;
};

}  // namespace

std::vector<Digits> solve(const Puzzle& puzzle, std::size_t limit, int top_carry) {
  return Search(puzzle, limit, top_carry).run();
}

}  // namespace cryptarithm
