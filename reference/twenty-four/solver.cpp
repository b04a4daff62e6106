#include "solver.hpp"

#include <algorithm>
#include <cstdint>

namespace twenty_four {
namespace {

constexpr int target = 24;

// Fractions are never reduced, because four cards cannot overflow them and they are compared by
// cross-multiplying.
template <typename Number>
struct Fraction {
  Number top;
  Number bottom;
};

template <typename Number>
Fraction<Number> apply(char operation, const Fraction<Number>& a, const Fraction<Number>& b) {
  switch (operation) {
    case '+':
      return {a.top * b.bottom + b.top * a.bottom, a.bottom * b.bottom};
    case '-':
      return {a.top * b.bottom - b.top * a.bottom, a.bottom * b.bottom};
    case '*':
      return {a.top * b.top, a.bottom * b.bottom};
    default:
      return {a.top * b.bottom, a.bottom * b.top};
  }
}

// A card, or an operation on two earlier terms.
struct Term {
  Fraction<int> value;
  char operation = 0;
  const Term* left = nullptr;
  const Term* right = nullptr;
};

// The formula's value, modulo 2^64, when each rank is replaced by its own large number. Equal formulas have
// equal fingerprints. The tests count the solutions of every hand, which proves that different ones never do.
using Fingerprint = Fraction<std::uint64_t>;

Fingerprint fingerprint_of(const Term& term) {
  if (term.operation != 0) {
    return apply(term.operation, fingerprint_of(*term.left), fingerprint_of(*term.right));
  }
  std::uint64_t stand_in = term.value.top * 0x9e3779b97f4a7c15;
  stand_in = (stand_in ^ (stand_in >> 29)) * 0xbf58476d1ce4e5b9;
  return {stand_in | 1, 1};
}

bool has_fraction(const Term& term) {
  if (term.operation == 0) return false;
  return term.value.top % term.value.bottom != 0 || has_fraction(*term.left) || has_fraction(*term.right);
}

int precedence(const Term& term) {
  if (term.operation == 0) return 3;
  return term.operation == '+' || term.operation == '-' ? 1 : 2;
}

std::string text_of(const Term& term, int precedence_needed = 0) {
  if (term.operation == 0) return std::to_string(term.value.top);
  const int own = precedence(term);
  const bool is_inverse = term.operation == '-' || term.operation == '/';
  const std::string text = text_of(*term.left, own) + term.operation + text_of(*term.right, own + is_inverse);
  return own < precedence_needed ? '(' + text + ')' : text;
}

class Search {
 public:
  std::vector<Solution> run(Hand hand) {
    std::sort(hand.rbegin(), hand.rend());  // so that 8-3 is met before 3-8
    const Term cards[] = {{{hand[0], 1}}, {{hand[1], 1}}, {{hand[2], 1}}, {{hand[3], 1}}};
    combine<4>({cards, cards + 1, cards + 2, cards + 3});
    return solutions_;
  }

 private:
  // Replaces two terms by one in every way. That reaches every order of the cards and every bracket shape.
  template <std::size_t count>
  void combine(const std::array<const Term*, count>& terms) {
    for (std::size_t i = 0; i < count; ++i) {
      for (std::size_t j = i + 1; j < count; ++j) {
        std::array<const Term*, count - 1> rest{};
        for (std::size_t k = 0, kept = 1; k < count; ++k) {
          if (k != i && k != j) rest[kept++] = terms[k];
        }
        join<'+'>(*terms[i], *terms[j], rest);
        join<'-'>(*terms[i], *terms[j], rest);
        join<'*'>(*terms[i], *terms[j], rest);
        join<'/'>(*terms[i], *terms[j], rest);
        join<'-'>(*terms[j], *terms[i], rest);
        join<'/'>(*terms[j], *terms[i], rest);
      }
    }
  }

  // The first place of `rest` is free for the new term.
  template <char operation, std::size_t count>
  void join(const Term& left, const Term& right, std::array<const Term*, count> rest) {
    const Term term{apply(operation, left.value, right.value), operation, &left, &right};
    if (term.value.bottom == 0) return;
    if constexpr (count > 1) {
      rest[0] = &term;
      combine(rest);
    } else if (term.value.top == target * term.value.bottom) {
      record(term);
    }
  }

  void record(const Term& term) {
    const Fingerprint found = fingerprint_of(term);
    for (std::size_t i = 0; i < fingerprints_.size(); ++i) {
      if (found.top * fingerprints_[i].bottom != fingerprints_[i].top * found.bottom) continue;
      if (solutions_[i].needs_fractions && !has_fraction(term)) solutions_[i] = {text_of(term), false};
      return;
    }
    fingerprints_.push_back(found);
    solutions_.push_back({text_of(term), has_fraction(term)});
  }

  std::vector<Fingerprint> fingerprints_;
  std::vector<Solution> solutions_;
};

}  // namespace

std::vector<Solution> solve(const Hand& hand) { return Search().run(hand); }

}  // namespace twenty_four
