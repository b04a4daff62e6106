#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "expression.hpp"

namespace twenty_four {

// A polynomial with one unknown for each rank.
class Polynomial {
 public:
  explicit Polynomial(int constant) { add(0, constant); }

  static Polynomial unknown(int rank) {
    Polynomial result(0);
    result.add(std::uint64_t{1} << 4 * rank, 1);
    return result;
  }

  friend Polynomial operator+(Polynomial a, const Polynomial& b) {
    for (const Monomial& term : b.terms_) a.add(term.powers, term.factor);
    return a;
  }

  friend Polynomial operator-(Polynomial a, const Polynomial& b) {
    for (const Monomial& term : b.terms_) a.add(term.powers, -term.factor);
    return a;
  }

  friend Polynomial operator*(const Polynomial& a, const Polynomial& b) {
    Polynomial product(0);
    for (const Monomial& x : a.terms_) {
      for (const Monomial& y : b.terms_) product.add(x.powers + y.powers, x.factor * y.factor);
    }
    return product;
  }

  friend bool operator==(const Polynomial& a, const Polynomial& b) {
    const Polynomial difference = a - b;
    return std::all_of(difference.terms_.begin(), difference.terms_.end(),
                       [](const Monomial& term) { return term.factor == 0; });
  }

 private:
  struct Monomial {
    std::uint64_t powers;  // four bits for each rank; no power here is above 8
    int factor;
  };

  void add(std::uint64_t powers, int factor) {
    if (factor == 0) return;
    for (Monomial& term : terms_) {
      if (term.powers != powers) continue;
      term.factor += factor;
      return;
    }
    terms_.push_back({powers, factor});
  }

  std::vector<Monomial> terms_;
};

// An expression with each rank replaced by its own unknown. Two solutions are the same if these are equal.
class Formula {
 public:
  // A formula that always divides by zero is not equal to any formula.
  explicit Formula(const Expression& expression)
      : value_(evaluate<Polynomial>(expression, Polynomial::unknown)) {}

  friend bool operator==(const Formula& a, const Formula& b) {
    return a.value_ && b.value_ && a.value_->top * b.value_->bottom == b.value_->top * a.value_->bottom;
  }

 private:
  std::optional<Ratio<Polynomial>> value_;
};

}  // namespace twenty_four
